#pragma once

#include <map>
#include <string>

#include "jugada/karel_judge/judge.hpp"

namespace jugada::karel {

/// The files of the zip that omegaUp takes, by path: each case with its output, a `testplan`, the statements, the
/// examples, the solutions, and what decides a score. Judging them gives what judging the package gives.
/// Throws `PackageError`.
std::map<std::string, std::string> pack(const Package& package, const JudgeOptions& options, Budget& budget);

}  // namespace jugada::karel
