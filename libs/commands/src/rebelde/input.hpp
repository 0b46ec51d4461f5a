#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "call.hpp"
#include "jugada/core/int.hpp"
#include "jugada/rebelde/maze.hpp"

namespace jugada::commands {

struct MazeQuestion {
  rebelde::Maze maze;
  std::optional<karel::Cell> protrusion;  // Present if the maze came in a Karel world.
  Int changes;
  std::vector<karel::Cell> exits;  // Those asked about.

  /// Any number of changes that does not fit is as far out of reach as the largest that does.
  std::int64_t bounded_changes() const;
  std::optional<karel::Cell> in_world(karel::Cell cell) const;
};

/// From the operand, which is a grid or a world, and from `--changes` and `--exit`.
MazeQuestion read_maze_question(Call& call);

}  // namespace jugada::commands
