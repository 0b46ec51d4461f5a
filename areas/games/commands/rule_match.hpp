#pragma once

#include <vector>

#include "game_input.hpp"

namespace jugada::commands {

/// Plays any game of the rule language against the user.
Reply play_by_rule(Call& call, GameInput& game, const std::vector<rules::Value>& heaps, games::Resources& resources);

}  // namespace jugada::commands
