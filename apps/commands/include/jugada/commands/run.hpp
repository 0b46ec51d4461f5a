#pragma once

#include <string>
#include <vector>

#include "jugada/commands/host.hpp"

namespace jugada::commands {

/// The only way in: runs `jugada ARGUMENTS...` and returns its exit code. Every failure is reported through the host.
int run(const std::vector<std::string>& arguments, Host& host);

/// How `run` ends when memory runs out. A shell asks beforehand, for the places where no exception can report it.
Ending out_of_memory(const std::vector<std::string>& arguments, Host& host);

}  // namespace jugada::commands
