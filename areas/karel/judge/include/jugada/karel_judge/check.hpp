#pragma once

/// Tells a setter what is wrong with a package.

#include <array>
#include <cstddef>
#include <optional>
#include <string>
#include <vector>

#include "jugada/karel_judge/judge.hpp"

namespace jugada::karel {

struct TestedSolution {
  std::string path;  // The path is relative to the package.
  std::optional<Verdict> verdict;
  std::optional<std::array<double, 2>> score_range;  // Both ends are from 0 to 1.
  std::optional<double> points;                      // This is the older key `score`, in units of weight.
  bool allows_fractions = false;
};

struct CheckedSolution {
  TestedSolution expected;
  std::optional<Score> score;  // It is absent if the file is, or if the package could not be judged.
  bool agrees = false;
};

struct CheckedInputs {
  std::size_t checked = 0;
  std::vector<std::string> rejected;
};

struct Report {
  std::vector<CheckedSolution> solutions;  // There is one for each entry of `tests.json`.
  std::optional<CheckedInputs> inputs;
  std::vector<Finding> findings;  // They are in the order of `Defect`, so errors come first.
  std::optional<Score> reference_score;
  bool has_python2_validator = false;

  bool is_ok() const { return findings.empty() || !is_error(findings.front().defect); }
};

/// Reports every defect of the package as a finding, a validator that hangs included. Throws only `LimitReached`.
Report check(const Folder& folder, const JudgeOptions& options, Budget& budget);

/// Returns the finding for a package that cannot be read at all.
Finding bad_package(const InputError& error);

/// Whether a folder is the package of a Karel problem, and not of one in another language.
bool is_karel_package(const Folder& folder);

}  // namespace jugada::karel
