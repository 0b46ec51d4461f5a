#pragma once

/// `tests/tests.json` says what a package's authors expect of it.

#include <array>
#include <optional>
#include <string>
#include <vector>

#include "jugada/karel_judge/check.hpp"

namespace jugada::karel {

inline constexpr const char* kTestsFile = "tests/tests.json";

struct TestsFile {
  std::vector<TestedSolution> solutions;
  std::string input_validator;  // The path is relative to the package, and empty if there is none.
  std::optional<double> max_score;
  std::vector<Finding> findings;
};

/// The result is empty if the package has no such file. Throws `PackageError`.
TestsFile read_tests_file(const Folder& folder);

}  // namespace jugada::karel
