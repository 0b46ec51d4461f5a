#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "explain_maze.hpp"
#include "jugada/core/budget.hpp"
#include "jugada/karel_judge/pack.hpp"

namespace jugada::commands {

using PackageFiles = std::map<std::string, std::string>;  // The key is the path.

struct RebeldePackage {
  std::vector<PackageCase> cases;
  PackageFiles files;
  karel::UploadForm form;
};

/// The outputs come from running the solution, which is checked to stop on a valid exit of each case. With a
/// seed, the groups are one subtask, and larger mazes from that seed make the others.
RebeldePackage make_package(const std::vector<rebelde::CaseGroup>& groups, std::optional<std::uint64_t> subtasks_seed,
                            Budget& budget);

}  // namespace jugada::commands
