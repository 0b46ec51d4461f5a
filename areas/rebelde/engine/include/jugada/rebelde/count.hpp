#pragma once

/// Counts the paths exactly, by exit and by number of changes.
///
///     const Count count = count_paths(parse_grid("20\n12"), std::nullopt, budget);  // One with 0 changes, one with 2.

#include <cstdint>
#include <map>
#include <optional>
#include <vector>

#include "jugada/core/budget.hpp"
#include "jugada/core/cores.hpp"
#include "jugada/core/int.hpp"
#include "jugada/rebelde/maze.hpp"

namespace jugada::rebelde {

struct Tally {
  Int total;
  std::map<std::int64_t, Int> by_changes;  // It has no zeros.
};

struct ExitTally {
  Cell exit;
  Tally paths;
};

struct Count {
  Tally paths;
  std::vector<ExitTally> by_exit;  // It is in the order of `Maze::exits`.
};

/// Counts only the paths with `changes` changes, if that is given. Each cell of the shorter side multiplies the time
/// and the memory by about four. Throws `LimitReached`, at once if the memory looks too small; but the paths with given
/// changes are first tried one by one, for about half a second.
Count count_paths(const Maze& maze, std::optional<std::int64_t> changes, Budget& budget, const Cores& cores = {});

}  // namespace jugada::rebelde
