#pragma once

/// Where the wrong programs of `Mistake` stop, worked out without running Karel.

#include <cstdint>
#include <vector>

#include "board.hpp"
#include "jugada/core/budget.hpp"
#include "jugada/rebelde/contest.hpp"

namespace jugada::rebelde {

/// How many of the programs with this mistake, one for each way to order the directions, stop on one of the `valid`
/// exits. It gives up on counting past `enough`. Requires under 16 changes, a start that is no exit and, for
/// `repeats_cells`, arrows that form no cycle, in which such a program would stay for ever.
std::int32_t count_lucky(const Board& board, std::int32_t changes, const std::vector<Spot>& valid, Mistake mistake,
                         std::int32_t enough, Budget& budget);

}  // namespace jugada::rebelde
