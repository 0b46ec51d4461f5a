#pragma once

#include <string>
#include <vector>

#include "jugada/commands/host.hpp"

namespace jugada::commands {

/// Runs `jugada ARGUMENTS...` and returns its exit code. It is the only way in. Every failure is reported through the
/// host.
int run(const std::vector<std::string>& arguments, Host& host);

/// Returns those of `run`, in the language and the form that the arguments ask for.
SuddenEndings sudden_endings(const std::vector<std::string>& arguments, Host& host);

}  // namespace jugada::commands
