#pragma once

#include <map>
#include <string>
#include <vector>

#include "jugada/karel_judge/judge.hpp"
#include "jugada/karel_world/text_world.hpp"

namespace jugada::karel {

inline constexpr const char* kGeneratorFile = "generate.py";

/// Reports that a package's script failed.
struct ScriptError : PackageError {
  using PackageError::PackageError;

  std::string traceback;  // It is Python's, and empty if Python saw no fault.
};

/// Says what has to change in a package's folder. The paths are relative to it.
struct Generation {
  std::map<std::string, std::string> written;
  std::vector<std::string> removed;
  std::vector<std::string> unchanged;
  std::vector<Finding> warnings;
};

/// Runs the package's generator, and has the validator and the reference try every world. It never replaces or removes
/// a world that lacks the comment of a generated one. Throws `PackageError` and `LimitReached`.
Generation plan_generation(const Folder& folder, const JudgeOptions& options, std::uint64_t seed, Budget& budget);

/// Returns the XML of a generated case, with its comment.
std::string generated_world(const std::string& case_name, const TextWorld& made);

}  // namespace jugada::karel
