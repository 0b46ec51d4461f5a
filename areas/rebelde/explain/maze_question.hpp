#pragma once

#include <cstdint>
#include <limits>
#include <optional>
#include <vector>

#include "jugada/core/int.hpp"
#include "jugada/rebelde/maze.hpp"

namespace jugada::commands {

struct MazeQuestion {
  rebelde::Maze maze;
  std::optional<karel::Cell> protrusion;  // It is present if the maze came in a Karel world.
  Int changes;
  std::vector<karel::Cell> exits;  // These are the exits asked about.

  /// Any number of changes that does not fit is as far out of reach as the largest that does.
  std::int64_t bounded_changes() const { return to_int64(changes).value_or(std::numeric_limits<std::int64_t>::max()); }
  std::optional<karel::Cell> in_world(karel::Cell cell) const {
    return protrusion ? std::optional(rebelde::in_world(cell, *protrusion)) : std::nullopt;
  }
};

}  // namespace jugada::commands
