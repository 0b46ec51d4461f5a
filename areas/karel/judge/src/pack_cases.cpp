#include "pack_cases.hpp"

#include <algorithm>
#include <array>
#include <set>

#include "jugada/core/text.hpp"
#include "jugada/karel_judge/loaded_case.hpp"
#include "jugada/karel_world/text_world.hpp"
#include "jugada/karel_world/world_writer.hpp"
#include "jugada/messages/karel_judge.hpp"
#include "settings.hpp"

namespace jugada::karel {
namespace {

namespace say = messages::karel_judge;

/// A line of a testplan cannot hold white space or `#` in a name.
std::string testplan_word(std::string name) {
  std::ranges::replace_if(
      name, [](unsigned char byte) { return byte == '#' || byte <= ' '; }, '_');
  return name;
}

/// Whether the first dot of each name gives the package's groups, as the site assumes.
bool do_names_give_groups(const Package& package) {
  std::set<std::string> seen;
  return std::ranges::all_of(package.groups, [&](const Group& group) {
    const std::string first = group_of(package.cases[group.begin].name);
    return seen.insert(first).second &&
           std::ranges::all_of(std::span(package.cases).subspan(group.begin, group.end - group.begin),
                               [&](const Case& entry) { return group_of(entry.name) == first; });
  });
}

std::string name_in_group(const std::string& name, std::string group) {
  std::ranges::replace_if(
      group, [](char byte) { return byte == '.' || byte == '/' || byte == '\\'; }, '_');
  return group_of(name) == group ? name : (group.empty() ? "_" : group) + "." + name;
}

/// ReKarel's JavaScript machine takes a limit of 0 for its default, and fails at one of -1.
bool has_limit_that_rk_misreads(const Limits& limits) {
  return std::ranges::any_of(std::array{limits.steps, limits.depth, limits.memory, limits.arguments},
                             [](std::uint64_t limit) { return limit == 0 || limit == kNoLimit; }) ||
         std::ranges::count(limits.caps.values, std::uint64_t{0}) > 0;
}

std::string world_for_site(LoadedCase& loaded, const Judge& judge) {
  const bool is_rekarel = judge.dialect() == Dialect::rekarel;
  const Dialect dialect = judge.options().dialect.value_or(is_rekarel ? Dialect::rekarel : loaded.likely_dialect());
  const World& world = loaded.world(dialect);
  const std::string names = world.name + world.program_name;
  if (printable(names) != names || names.find("\uFFFE") != std::string::npos ||
      names.find("\uFFFF") != std::string::npos) {
    throw PackageError(loaded.entry().world_path(), say::bad_world_name());
  }
  if (is_rekarel && loaded.entry().folder == "cases" && has_limit_that_rk_misreads(world.limits)) {
    throw PackageError(loaded.entry().world_path(), say::limit_that_rk_misreads());
  }
  return write_world(world, dialect);
}

/// Returns the size of the output.
std::size_t add_case(const Case& entry, const Case& packed, const Judge& judge, PackedCases& zip, Budget& budget) {
  LoadedCase loaded(*judge.package().folder, entry);
  loaded.settle(judge.reference(), judge.dialect(), budget);
  zip.files[packed.world_path()] = world_for_site(loaded, judge);
  zip.files[packed.output_path()] = loaded.expected().text;
  return loaded.expected().text.size();
}

/// The site refuses an example with no output. It only shows examples, so one that has its output goes as it is.
void add_examples(const Judge& judge, PackedCases& zip, Budget& budget) {
  const Folder& folder = *judge.package().folder;
  for (const Case& example : worlds_in(folder, "examples")) {
    const Case packed{.name = example.name, .folder = example.folder};
    if (folder.has_file(example.output_path())) {
      const std::string bytes = folder.read(example.world_path());
      const bool is_text = example.is_text || (!first_foreign_byte(bytes) && is_text_world(bytes));
      zip.files[packed.world_path()] = is_text ? folder.read_world(example.world_path()) : bytes;
      zip.files[example.output_path()] = folder.read(example.output_path());
    } else {
      add_case(example, packed, judge, zip, budget);
    }
  }
}

}  // namespace

PackedCases pack_cases(const Package& package, const Judge& judge, Budget& budget) {
  PackedCases zip;
  const bool keeps_names = do_names_give_groups(package);
  std::map<std::string, const Group*> owners;  // They are keyed by a group's name on the site.
  for (const Group& group : package.groups) {
    for (const Case& entry : std::span(package.cases).subspan(group.begin, group.end - group.begin)) {
      Case packed = entry;
      packed.is_text = false;
      packed.name = testplan_word(keeps_names ? entry.name : name_in_group(entry.name, group.name));
      if (owners.try_emplace(group_of(packed.name), &group).first->second != &group ||
          zip.files.contains(packed.world_path())) {
        throw PackageError(entry.world_path(), say::name_taken(packed.name));
      }
      if (packed.name != entry.name && package.rules.comparison == Comparison::custom) {
        throw PackageError(entry.world_path(), say::rename_for_site(packed.name));
      }
      zip.is_any_renamed = zip.is_any_renamed || packed.name != entry.name;
      zip.longest_output = std::max(zip.longest_output, add_case(entry, packed, judge, zip, budget));
      zip.files["testplan"] += packed.name + " " + weight_text(entry.weight) + "\n";
    }
  }
  add_examples(judge, zip, budget);
  return zip;
}

}  // namespace jugada::karel
