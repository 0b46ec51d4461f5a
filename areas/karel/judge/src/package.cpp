#include "jugada/karel_judge/package.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <set>
#include <tuple>

#include "jugada/core/nearest.hpp"
#include "jugada/core/text.hpp"
#include "jugada/karel_judge/tests_file.hpp"
#include "jugada/messages/karel_judge.hpp"
#include "misnamed.hpp"
#include "settings.hpp"

namespace jugada::karel {
namespace {

namespace say = messages::karel_judge;

/// Returns the file `STEM.*`, with one of the `preferred` endings if there are several, or nothing if there is none.
std::string file_named(const Folder& folder, const std::string& where, const std::string& stem,
                       std::initializer_list<std::string_view> preferred) {
  std::vector<std::string> paths = folder.files(where, stem + ".");
  std::erase_if(paths, [](const std::string& path) {
    return std::ranges::any_of(std::array{".markdown", ".md", ".pdf", ".png", ".jpg", ".svg", ".bak", "~"},
                               [&](const char* ending) { return path.ends_with(ending); }) ||
           path.find(".distrib.") != std::string::npos;
  });
  for (const std::string_view ending : preferred) {
    if (const auto found = std::ranges::find(paths, path_from(where, stem + std::string(ending)));
        found != paths.end()) {
      return *found;
    }
  }
  return paths.empty() ? "" : paths.front();
}

std::string find_reference(const Package& package, const Settings& settings) {
  const Folder& folder = *package.folder;
  for (const std::string& path :
       {file_named(folder, "solutions", "solution", {".kp", ".kj", ".rk"}), std::string("generator.kp"),
        std::string("generator.kj"), path_from(".", settings.solution)}) {
    if (!path.empty() && folder.has_file(path)) {
      return path;
    }
  }
  try {
    for (const TestedSolution& solution : read_tests_file(folder).solutions) {
      if (solution.verdict == Verdict::accepted && folder.has_file(solution.path)) {
        return solution.path;
      }
    }
  } catch (const PackageError&) {
    if (package.needs_reference()) {
      throw;
    }
  }
  return "";
}

/// Requires sorted cases, of which one has the name.
const Case& case_named(const std::vector<Case>& cases, const std::string& name) {
  return *std::ranges::lower_bound(cases, name, {}, &Case::name);
}

/// Makes the list that of the worlds, if the package has none; or else holds the two against each other.
void match_worlds(const std::vector<Case>& cases, Settings& settings) {
  std::set<std::string> worlds;
  for (const Case& entry : cases) {
    worlds.insert(entry.name);
  }
  if (worlds.empty()) {
    throw PackageError("", say::no_cases());
  }
  std::set<std::string> unlisted = worlds;
  for (const ListedCase& listed : settings.cases) {
    unlisted.erase(listed.name);
  }
  for (const ListedCase& listed : settings.cases) {
    if (!worlds.contains(listed.name)) {
      if ((listed.name.ends_with(".in") || listed.name.ends_with(".mundo")) && worlds.contains(stem_of(listed.name))) {
        throw PackageError(settings.list_file, say::case_with_extension(stem_of(listed.name)), listed.line);
      }
      NearestName nearest(listed.name);
      std::ranges::for_each(unlisted, [&](const std::string& name) { nearest.offer(name); });
      if (to_lower(nearest.best()) == to_lower(listed.name)) {
        Case due = case_named(cases, nearest.best());
        const std::string path = due.world_path();
        due.name = listed.name;
        refuse_misnamed(path, due.world_path());
      }
      throw PackageError(settings.list_file, say::case_without_world(listed.name) + nearest.question(), listed.line);
    }
  }
  for (const std::string& name : unlisted) {
    if (settings.list_file.empty()) {
      settings.cases.push_back({group_of(name), name});
    } else {
      settings.findings.push_back({Defect::case_not_in_testplan,
                                   case_named(cases, name).world_path(),
                                   say::case_not_listed(name, settings.list_file),
                                   {name}});
    }
  }
  if (settings.cases.empty()) {
    throw PackageError(settings.list_file, say::empty_list());
  }
}

}  // namespace

Rational Package::total_weight() const {
  Rational total = 0;
  for (const Case& entry : cases) {
    total += entry.weight;
  }
  return total;
}

bool Package::needs_reference() const { return !std::ranges::all_of(cases, &Case::has_stored_output); }

std::vector<Case> worlds_in(const Folder& folder, const std::string& path) {
  std::vector<Case> cases;
  for (const bool is_text : {false, true}) {
    for (const std::string& file : folder.files(path, "", is_text ? ".mundo" : ".in")) {
      cases.push_back({.name = stem_of(file), .folder = path, .is_text = is_text});
    }
  }
  std::ranges::stable_sort(cases, {}, &Case::name);
  if (const auto twice = std::ranges::adjacent_find(cases, {}, &Case::name); twice != cases.end()) {
    throw PackageError(std::next(twice)->world_path(), say::two_worlds(twice->world_path()));
  }
  return cases;
}

Package read_package(const Folder& folder) {
  Package package{.folder = &folder, .validator = file_named(folder, ".", "validator", {".py3", ".py", ".py2"})};
  const std::string meant = package.validator.empty() ? misnamed_validator(folder) : package.validator;
  Settings settings = read_settings(folder, meant.empty() ? Comparison::token_caseless : Comparison::custom);
  require_known_parts(folder, settings);
  require_known_cases(folder, settings);
  const std::vector<Case> worlds = worlds_in(folder, "cases");
  match_worlds(worlds, settings);
  package.rules = settings.rules;
  package.list_file = settings.list_file;
  package.findings = settings.findings;
  if (package.rules.comparison == Comparison::custom && package.validator.empty()) {
    throw meant.empty() ? PackageError("", say::no_validator()) : PackageError(meant, say::misnamed("validator.py"));
  }

  for (const char* script : {"validator.py", "validator.py2"}) {
    if (package.rules.comparison == Comparison::custom && script != package.validator && folder.has_file(script)) {
      package.findings.push_back({Defect::unused_file, script, say::other_is_used(package.validator)});
    }
  }

  std::ranges::stable_sort(settings.cases, {},
                           [](const ListedCase& entry) { return std::tie(entry.group, entry.name); });
  for (const ListedCase& listed : settings.cases) {
    if (package.groups.empty() || package.groups.back().name != listed.group) {
      package.groups.push_back({listed.group, package.cases.size()});
    }
    Case& entry = package.cases.emplace_back(case_named(worlds, listed.name));
    entry.weight = listed.weight;
    entry.has_stored_output = folder.has_file(entry.output_path());
    package.groups.back().end = package.cases.size();
  }
  package.reference = find_reference(package, settings);
  return package;
}

Rational to_fraction(double value) {
  constexpr double kNearEnough = 1e-6;
  for (const int denominator : {1, 100, 1000, 720, 5040, 40320, 3628800}) {
    if (const double scaled = value * denominator; std::abs(scaled - std::round(scaled)) <= kNearEnough) {
      return fraction(Int(std::round(scaled)), denominator);
    }
  }
  return fraction(Int(std::round(value * 1024)), 1024);
}

}  // namespace jugada::karel
