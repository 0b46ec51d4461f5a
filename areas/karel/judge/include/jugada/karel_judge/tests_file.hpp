#pragma once

/// `tests/tests.json`: what a package's authors expect of it.

#include <array>
#include <optional>
#include <string>
#include <vector>

#include "jugada/karel_judge/score.hpp"

namespace jugada::karel {

inline constexpr const char* kTestsFile = "tests/tests.json";

struct TestedSolution {
  std::string path;  // Relative to the package.
  std::optional<Verdict> verdict;
  std::optional<std::array<double, 2>> score_range;  // From 0 to 1.
  std::optional<double> points;                      // The older key `score`, in units of weight.
  bool allows_fractions = false;
};

struct TestsFile {
  std::vector<TestedSolution> solutions;
  std::string input_validator;  // Relative to the package; empty if there is none.
  std::optional<double> max_score;
  std::vector<Finding> findings;
};

/// Empty if the package has no such file. Throws `PackageError`.
TestsFile read_tests_file(const Folder& folder);

}  // namespace jugada::karel
