#pragma once

#include <cstdint>
#include <optional>
#include <string_view>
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

/// From a grid or a world, and from `--changes` and `--exit`. A grid with no `--changes` has 0.
MazeQuestion read_maze(Call& call, const Source& source);
/// The same, but such a grid is refused.
MazeQuestion read_maze_question(Call& call, const Source& source);

/// These two throw `InputError`, placed in the text. A coordinate past every world becomes one that is just past.
Int parse_changes(std::string_view text);
karel::Cell parse_cell(std::string_view text, Budget& budget);

}  // namespace jugada::commands
