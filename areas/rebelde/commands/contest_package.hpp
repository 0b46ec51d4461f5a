#pragma once

#include <cstdint>
#include <map>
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

/// The outputs come from running the solution, which is checked to stop on a valid exit of each case.
RebeldePackage make_package(const std::vector<rebelde::CaseGroup>& groups, Budget& budget);

}  // namespace jugada::commands
