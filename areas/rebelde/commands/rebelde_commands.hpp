#pragma once

#include <vector>

#include "call.hpp"
#include "command.hpp"

namespace jugada::commands {

/// Returns this area's rows of the command table.
std::vector<Command> rebelde_commands();

Reply rebelde_solve(Call& call);
Reply rebelde_exits(Call& call);
Reply rebelde_count(Call& call);
Reply rebelde_check(Call& call);
Reply rebelde_generate(Call& call);

}  // namespace jugada::commands
