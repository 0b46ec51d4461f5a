#pragma once

#include <string>
#include <string_view>

#include "jugada/games/solver.hpp"

namespace jugada::commands {

/// Writes the heaps as a player would type them.
std::string typed(const games::Rules& rules, const games::Position& heaps);

/// `2: 1 3` turns heap 2 into the heaps 1 and 3, in that order. Throws `InputError`, with examples, unless the rules
/// allow it.
games::Move read_move(const games::Rules& rules, const games::Position& position, games::Solver& solver,
                      std::string_view line);

}  // namespace jugada::commands
