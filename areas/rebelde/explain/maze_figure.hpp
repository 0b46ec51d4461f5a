#pragma once

#include <string_view>

#include "jugada/rebelde/maze.hpp"
#include "jugada/report/document.hpp"

namespace jugada::commands {

std::string_view arrow_symbol(karel::Direction direction);

/// Draws the arrows, the path, which may be empty, and its changes numbered; or says that the maze is too large.
void add_maze(report::Document& document, const rebelde::Maze& maze, const rebelde::Path& path);

}  // namespace jugada::commands
