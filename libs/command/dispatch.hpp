#pragma once

#include "arguments.hpp"
#include "jugada/commands/host.hpp"

namespace jugada::commands {

/// Runs the command that the arguments name, prints its answer or its failure, and returns the exit code.
int run_command_line(Arguments arguments, Host& host);

SuddenEndings sudden_endings_of(Arguments arguments, Host& host);

}  // namespace jugada::commands
