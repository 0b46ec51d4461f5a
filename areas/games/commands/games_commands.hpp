#pragma once

#include <vector>

#include "call.hpp"
#include "command.hpp"

namespace jugada::commands {

std::vector<Command> games_commands();

Reply nim_solve(Call& call);
Reply nim_play(Call& call);
Reply game_solve(Call& call);
Reply game_pattern(Call& call);
Reply game_sequence(Call& call);
Reply game_count(Call& call);
Reply game_play(Call& call);

}  // namespace jugada::commands
