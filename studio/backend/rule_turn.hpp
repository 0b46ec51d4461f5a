#pragma once

#include <vector>

#include "game_input.hpp"

namespace jugada::commands {

/// Gives the turn of a game that is not of heaps. Such a position may not hold all that matters, so the game is played
/// again from `heaps`, by the moves of `--trail`. A move is its number among the options, and `+` if the turn stays.
Reply turn_by_rule(Call& call, const GameInput& game, const std::vector<rules::Value>& heaps);

}  // namespace jugada::commands
