#include "jugada/rebelde/maze.hpp"

#include <utility>

namespace jugada::rebelde {

Maze::Maze(std::int32_t width, std::vector<std::uint8_t> digits)
    : width_(width), height_(static_cast<std::int32_t>(digits.size()) / width), digits_(std::move(digits)) {}

std::vector<Cell> Maze::exits() const {
  std::vector<Cell> cells;
  for (std::int32_t x = 1; x <= width_; ++x) {
    for (std::int32_t y = 1; y <= height_; ++y) {
      if (is_exit({x, y})) {
        cells.push_back({x, y});
      }
    }
  }
  return cells;
}

std::vector<Change> changes_along(const Maze& maze, const Path& path) {
  std::vector<Change> changes;
  for (std::size_t step = 1; step < path.size(); ++step) {
    const Cell from = path[step - 1];
    for (const Direction move : karel::kDirections) {
      if (neighbour(from, move) == path[step] && move != maze.arrow(from)) {
        changes.push_back({from, maze.arrow(from), move});
      }
    }
  }
  return changes;
}

}  // namespace jugada::rebelde
