#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <limits>
#include <vector>

#include "jugada/core/budget.hpp"
#include "jugada/rebelde/maze.hpp"

namespace jugada::rebelde {

/// The cheapest walks between one cell and all others, for each parity of their cost, by breadth-first search with
/// weights 0 and 1. A *walk* is a path that may repeat any cell but the start. Takes linear time.
class Walks {
 public:
  static constexpr std::int32_t kNone = std::numeric_limits<std::int32_t>::max();
  enum class Cost : std::uint8_t { changes, obeyed_steps };

  static Walks from_start(const Maze& maze, Cost cost, Budget& budget) { return {maze, kStart, false, cost, budget}; }
  static Walks to_exit(const Maze& maze, Cell exit, Budget& budget) {
    return {maze, exit, true, Cost::changes, budget};
  }

  std::int32_t least(Cell cell, std::int64_t parity) const { return labels_[maze_.index(cell)].at(parity & 1).cost; }
  std::int32_t least(Cell cell) const { return std::min(least(cell, 0), least(cell, 1)); }

  /// For walks from the start: a path to `cell` that costs `least(cell)`, which must exist.
  Path cheapest_path(Cell cell) const;

 private:
  struct Label {
    std::int32_t cost = kNone;
    Direction back = Direction::north;  // Towards the cell from which the search came,
    std::uint8_t back_parity = 0;       // and the parity that it had there.
  };

  Walks(const Maze& maze, Cell source, bool is_backwards, Cost cost, Budget& budget);

  const Maze& maze_;
  std::vector<std::array<Label, 2>> labels_;
};

}  // namespace jugada::rebelde
