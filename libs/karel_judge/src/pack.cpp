#include "jugada/karel_judge/pack.hpp"

#include <algorithm>
#include <array>
#include <charconv>

#include "arena.hpp"
#include "jugada/core/text.hpp"
#include "jugada/messages/karel_judge.hpp"
#include "script.hpp"
#include "settings.hpp"

namespace jugada::karel {
namespace {

using Files = std::map<std::string, std::string>;

/// What Windows leaves in a folder. That of macOS is hidden.
bool is_litter(const std::string& path) {
  const std::string name = to_lower(file_name_of(path));
  return name == "thumbs.db" || name == "desktop.ini";
}

void copy_folder(const Folder& folder, const std::string& path, Files& files, int depth = 0) {
  constexpr int kDeepest = 8;  // Only a loop of symbolic links goes so far.
  for (const std::string& file : folder.files(path)) {
    if (!is_litter(file)) {
      files[file] = folder.read(file);
    }
  }
  for (const std::string& name : folder.list(path)) {
    if (depth < kDeepest && !name.starts_with('.') && folder.kind_of(path + "/" + name) == FileKind::folder) {
      copy_folder(folder, path + "/" + name, files, depth + 1);
    }
  }
}

/// The scripts at the top of the package that `script` names, and those that they name.
void add_imported_modules(const Folder& folder, const std::string& script, Files& files) {
  for (const std::string& path : folder.files(".", "", ".py")) {
    if (!files.contains(path) && script.find(stem_of(path)) != std::string::npos) {
      add_imported_modules(folder, files[path] = read_script(folder, path), files);
    }
  }
}

/// Digits that `to_fraction` reads back as the weight.
std::string weight_text(const Rational& weight) {
  std::array<char, 400> digits{};
  const double value = weight.get_num().get_d() / weight.get_den().get_d();
  return {digits.data(),
          std::to_chars(digits.data(), digits.data() + digits.size(), value, std::chars_format::fixed).ptr};
}

}  // namespace

Files pack(const Package& package, const JudgeOptions& options, Budget& budget) {
  const Folder& folder = *package.folder;
  Files files;
  for (const char* path : {"statements", "solutions", "examples"}) {
    copy_folder(folder, path, files);
  }
  const Comparison comparison = package.rules.comparison;
  if (comparison == Comparison::custom) {
    files[package.validator] = read_script(folder, package.validator);
    add_imported_modules(folder, files[package.validator], files);
  }
  if (folder.has_file("settings.json")) {
    files["settings.json"] = with_composed_accents(folder.read_text("settings.json"));
  } else if (comparison == Comparison::token || comparison == Comparison::token_numeric) {
    files["settings.json"] = R"({"validator": {"name": ")" + std::string(name_of(comparison)) + "\"}}\n";
  }

  Package outputs_only = package;  // So that no validator starts.
  outputs_only.rules.comparison = Comparison::token;
  const Judge judge(outputs_only, options, budget);
  const auto add_case = [&](const Case& entry, const Case& packed) {
    Arena arena(folder, entry);
    arena.settle(judge.reference(), judge.dialect(), budget);
    files[packed.world_path()] = folder.read_xml(entry.world_path());
    files[packed.output_path()] = arena.expected().text;
  };
  const bool are_names_fixed = !read_settings(folder, comparison).list_file.empty();
  std::map<std::string, std::string> old_groups;  // By their names in the zip.
  for (const Case& entry : package.cases) {
    Case packed = entry;
    if (!are_names_fixed) {  // A testplan cannot hold these characters.
      std::ranges::replace_if(
          packed.name, [](char byte) { return byte == '#' || (byte >= 0 && byte <= ' '); }, '_');
    }
    const bool joins_groups =
        old_groups.try_emplace(group_of(packed.name), group_of(entry.name)).first->second != group_of(entry.name);
    if (joins_groups ||
        (packed.name != entry.name && (folder.has_file(packed.world_path()) || files.contains(packed.world_path())))) {
      throw PackageError(entry.world_path(), messages::karel_judge::name_taken(packed.name));
    }
    add_case(entry, packed);
    files["testplan"] += packed.name + " " + weight_text(entry.weight) + "\n";
  }
  for (const std::string& path : folder.files("examples", "", ".in")) {
    const Case example{.name = stem_of(path), .folder = "examples"};
    if (judge.reference() != nullptr && !folder.has_file(example.output_path())) {
      add_case(example, example);
    }
  }
  for (const auto& [path, contents] : files) {
    if (path.find('\\') != std::string::npos) {
      throw PackageError(path, messages::karel_judge::backslash_in_name());
    }
  }
  return files;
}

}  // namespace jugada::karel
