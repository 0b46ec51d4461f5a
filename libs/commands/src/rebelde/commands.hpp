#pragma once

#include <vector>

#include "call.hpp"
#include "table.hpp"

namespace jugada::commands {

/// This area's rows of the command table.
std::vector<Command> rebelde_commands();

Reply rebelde_solve(Call& call);
Reply rebelde_exits(Call& call);

}  // namespace jugada::commands
