#pragma once

#include <string_view>

#include "call.hpp"
#include "maze_question.hpp"

namespace jugada::commands {

/// Reads the question from a grid or a world, and from `--changes` and `--exit`. A grid with no `--changes` has 0.
MazeQuestion read_maze(Call& call, const Source& source);
/// Reads as `read_maze` does, but refuses a grid with no `--changes`.
MazeQuestion read_maze_question(Call& call, const Source& source);

/// It throws `InputError`, placed in the text. A coordinate past every world becomes one that is just past.
karel::Cell parse_cell(std::string_view text, Budget& budget);

}  // namespace jugada::commands
