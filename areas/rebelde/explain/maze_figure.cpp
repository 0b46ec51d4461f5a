#include "maze_figure.hpp"

#include <array>

#include "jugada/messages/rebelde_command.hpp"
#include "jugada/report/grid.hpp"

namespace jugada::commands {
namespace {

namespace say = messages::rebelde_command;
using karel::Cell;

constexpr std::int32_t kWidestSpacious = 20;
constexpr std::size_t kMostCellsDrawn = 40'000;

}  // namespace

std::string_view arrow_symbol(karel::Direction direction) {
  return std::to_array<std::string_view>({"←", "↑", "→", "↓"}).at(static_cast<std::size_t>(direction));
}

void add_maze(report::Document& document, const rebelde::Maze& maze, const rebelde::Path& path) {
  if (maze.size() > kMostCellsDrawn) {
    document.say(say::too_large_to_draw(kMostCellsDrawn));
    return;
  }
  report::Grid grid(maze.width(), maze.height());
  for (int y = 0; y < grid.height; ++y) {
    for (int x = 0; x < grid.width; ++x) {
      const Cell cell{x + 1, y + 1};
      report::Grid::Cell& picture = grid.at(x, y);
      picture.is_shaded = maze.is_exit(cell);
      picture.label = maze.is_exit(cell) ? "X" : arrow_symbol(maze.arrow(cell));
      for (const karel::Direction side : karel::kDirections) {
        const bool is_entrance = cell == rebelde::kStart && side == karel::Direction::south;
        picture.walls |= maze.contains(neighbour(cell, side)) || is_entrance ? std::uint8_t{0} : bit_of(side);
      }
    }
  }
  for (const Cell cell : path) {
    grid.path.push_back({cell.x - 1, cell.y - 1});
  }
  std::size_t number = 0;
  for (const rebelde::Change& change : changes_along(maze, path)) {
    grid.at(change.at.x - 1, change.at.y - 1).badge = ++number;
  }
  document.add(report::draw(grid, maze.width() > kWidestSpacious));
}

}  // namespace jugada::commands
