#pragma once

#include <cstdint>
#include <optional>

#include "jugada/core/budget.hpp"
#include "jugada/rebelde/maze.hpp"

namespace jugada::rebelde {

struct SearchResult {
  std::optional<Path> path;
  bool is_complete = false;  // Then no path means that there is none.
};

/// Depth-first search over all paths to one exit, for about `effort` units of the budget. It skips only the paths that
/// provably cannot end with `changes` changes. Requires a start that is no exit.
SearchResult search(const Maze& maze, Cell exit, std::int64_t changes, std::uint64_t effort, Budget& budget);

}  // namespace jugada::rebelde
