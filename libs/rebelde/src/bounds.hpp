#pragma once

#include <array>
#include <cstdint>
#include <optional>

#include "jugada/rebelde/solve.hpp"
#include "walks.hpp"

namespace jugada::rebelde {

/// The cell's colour on a chessboard; the start's is 0.
inline int colour_of(Cell cell) { return (cell.x + cell.y) & 1; }

/// The most steps from `from` to `to` through cells of which `between` counts each colour, as colours must alternate.
std::int64_t most_steps(Cell from, Cell to, const std::array<std::int64_t, 2>& between);

/// The refusals that need no search. Takes linear time to set up, and constant time for each exit.
class Bounds {
 public:
  Bounds(const Maze& maze, Budget& budget);

  std::optional<Proof> refute(Cell exit, std::int64_t changes) const;
  /// Requires an exit that can be reached.
  Path cheapest_path(Cell exit) const { return changes_.cheapest_path(exit); }
  std::int64_t minimum(Cell exit) const { return changes_.least(exit); }

 private:
  Walks changes_;
  Walks obeyed_;
  std::array<std::int64_t, 2> arrows_{};  // Those that can be reached, apart from the start, by colour.
};

}  // namespace jugada::rebelde
