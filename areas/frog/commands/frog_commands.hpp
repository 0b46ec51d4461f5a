#pragma once

#include <vector>

#include "call.hpp"
#include "command.hpp"
#include "frog_input.hpp"

namespace jugada::commands {

/// Returns this area's rows of the command table.
std::vector<Command> frog_commands();

/// These answer for constant jumps, which the lattice engine takes. `repeats` says whether two moves are one jump.
Reply lattice_count(Call& call);
Reply lattice_reach(Call& call);
Reply lattice_paths(Call& call, std::optional<bool> repeats);
Reply lattice_gaps(Call& call);

/// Reads the jumps, and sends the question to the lattice engine or to a search, for each value of `--let`.
Reply frog_reply(Call& call, FrogCommand command);

}  // namespace jugada::commands
