#pragma once

#include <vector>

#include "call.hpp"
#include "command.hpp"

namespace jugada::commands {

/// Returns this area's rows of the command table.
std::vector<Command> frog_commands();

Reply frog_count(Call& call);
Reply frog_reach(Call& call);
Reply frog_paths(Call& call);
Reply frog_gaps(Call& call);

}  // namespace jugada::commands
