#include "jugada/karel_judge/check.hpp"

#include <algorithm>

#include "check_solutions.hpp"
#include "jugada/core/text.hpp"
#include "jugada/karel_judge/tests_file.hpp"
#include "jugada/messages/karel_judge.hpp"
#include "misnamed.hpp"

namespace jugada::karel {
namespace {

namespace say = messages::karel_judge;

/// Returns a file with the same stem: beside the absent one, in the package, or in a folder of solutions above it.
std::string nearby_file(const Folder& folder, const std::string& absent) {
  std::vector<std::string> places = {folder_of(absent), "solutions", "tests/solutions", "tests", "."};
  for (const std::string above : {"..", "../..", "../../..", "../../../.."}) {
    for (const std::string& name : folder.list(above)) {
      if (name.find("solutions") != std::string::npos || name == file_name_of(folder_of(absent))) {
        places.push_back(above + "/" + name);
      }
    }
  }
  for (const std::string& place : places) {
    for (const std::string& path : folder.files(place)) {
      if (to_lower(stem_of(path)) == to_lower(stem_of(absent))) {
        return path;
      }
    }
  }
  return "";
}

/// Returns whether the file is there.
bool require_file(const Folder& folder, const std::string& path, Report& report) {
  if (folder.has_file(path)) {
    return true;
  }
  const std::string nearby = nearby_file(folder, path);
  const std::string from_tests = nearby.starts_with("tests/") ? nearby.substr(nearby.find('/') + 1) : "../" + nearby;
  report.findings.push_back(
      {Defect::missing_file, path, say::missing_file() + (nearby.empty() ? Message() : say::nearby_file(from_tests))});
  return false;
}

void check_layout(const Package& package, const TestsFile& tests, Report& report) {
  const auto add = [&](Defect defect, const std::string& file, const Message& message) {
    report.findings.push_back({defect, file, message});
  };
  report.findings.insert(report.findings.end(), package.findings.begin(), package.findings.end());
  if (tests.max_score && to_fraction(*tests.max_score) != package.total_weight()) {
    add(Defect::max_score, kTestsFile,
        say::max_score(rounded_text(package.total_weight()), rounded_text(to_fraction(*tests.max_score))));
  }
  if (!package.validator.empty() && package.rules.comparison != Comparison::custom) {
    add(Defect::validator_unused, package.validator, say::validator_unused(name_of(package.rules.comparison)));
  }
  if (std::ranges::any_of(tests.solutions, [](const TestedSolution& entry) { return entry.points.has_value(); })) {
    add(Defect::legacy_layout, kTestsFile, say::legacy_score());
  }
  for (const std::string& path : package.folder->files(".", "generator.")) {
    add(Defect::legacy_layout, path, say::legacy_generator());
  }
  if (package.folder->has_file("config.yaml")) {
    add(Defect::legacy_layout, "config.yaml", say::legacy_config());
  }
}

/// Any other error already fails the package, and is likelier to name the cause.
void require_full_marks(const Judge& judge, Report& report) {
  const auto is_full = [](const std::optional<Score>& score) { return score && score->verdict == Verdict::accepted; };
  if (report.reference_score && !is_full(report.reference_score) && !judge.leaves_cases_unjudged() &&
      std::ranges::none_of(report.solutions, is_full, &CheckedSolution::score) &&
      std::ranges::none_of(report.findings, is_error, &Finding::defect)) {
    const Score& score = *report.reference_score;
    report.findings.push_back(
        {Defect::nobody_scores, judge.reference()->name,
         say::reference_not_full(say::result(name_of(score.verdict), rounded_text(score.points)))});
  }
}

void check_all(const Folder& folder, const JudgeOptions& options, Report& report, Budget& budget) {
  if (const std::string meant = folder.has_file(kTestsFile) ? "" : misnamed_tests_file(folder); !meant.empty()) {
    refuse_misnamed(meant, kTestsFile);
  }
  TestsFile tests = read_tests_file(folder);
  report.findings = tests.findings;
  for (const TestedSolution& solution : tests.solutions) {
    report.solutions.push_back({solution});
    require_file(folder, solution.path, report);
  }
  if (!tests.input_validator.empty() && !require_file(folder, tests.input_validator, report)) {
    tests.input_validator.clear();
  }
  const Package package = read_package(folder);
  check_layout(package, tests, report);

  Judge judge(package, options, budget);
  report.has_python2_validator = judge.validator_name().ends_with("py2");
  if (report.has_python2_validator) {
    report.findings.push_back({Defect::legacy_layout, package.validator, say::legacy_python()});
  }
  CaseChecker cases(judge, tests.input_validator, budget);
  check_solutions(judge, cases, report, budget);
  cases.conclude(report, budget);
  require_full_marks(judge, report);
}

}  // namespace

Finding bad_package(const InputError& error) {
  const auto* placed = dynamic_cast<const PackageError*>(&error);
  if (placed == nullptr) {
    return {Defect::bad_package, "", error.message};
  }
  return {Defect::bad_package, placed->file, placed->line ? say::on_line(*placed->line, error.message) : error.message};
}

Report check(const Folder& folder, const JudgeOptions& options, Budget& budget) {
  Report report;
  try {
    check_all(folder, options, report, budget);
  } catch (const InputError& error) {
    report.findings.push_back(bad_package(error));
  } catch (const ValidatorHung& hung) {
    report.findings.push_back({Defect::bad_package, hung.file, hung.message});
  }
  std::ranges::stable_sort(report.findings, {}, &Finding::defect);
  return report;
}

bool is_karel_package(const Folder& folder) {
  constexpr std::size_t kWorldsTried = 3;
  const auto is_world = [&](const std::string& path) {
    try {
      return folder.read_xml(path).find("<mundo") != std::string::npos;
    } catch (const InputError&) {
      return false;
    }
  };
  const std::vector<std::string> worlds = folder.files("cases", "", ".in");
  const auto has_program = [&](const char* where) {
    return !folder.files(where, "", ".kp").empty() || !folder.files(where, "", ".kj").empty() ||
           !folder.files(where, "", ".rk").empty();
  };
  if (folder.kind_of("cases") != FileKind::folder) {
    return has_program("solutions") && has_misnamed_cases(folder);
  }
  return has_program("solutions") || has_program(".") || !folder.files("cases", "", ".mundo").empty() ||
         std::ranges::any_of(std::span(worlds).first(std::min(worlds.size(), kWorldsTried)), is_world);
}

}  // namespace jugada::karel
