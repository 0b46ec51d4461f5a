#include "jugada/rebelde/maze.hpp"

#include <algorithm>
#include <cstdlib>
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

std::optional<Misstep> misstep(const Maze& maze, const Path& path, Cell next) {
  if (maze.is_exit(path.back())) {
    return Misstep::after_exit;
  }
  if (!maze.contains(next)) {
    return Misstep::outside;
  }
  if (std::ranges::find(path, next) != path.end()) {
    return Misstep::repeated;
  }
  const bool is_beside = std::abs(next.x - path.back().x) + std::abs(next.y - path.back().y) == 1;
  return is_beside ? std::nullopt : std::optional(Misstep::not_beside);
}

Path obedient_path(const Maze& maze) {
  Path path;
  std::vector<bool> is_visited(maze.size());
  for (Cell cell = kStart; maze.contains(cell) && !is_visited[maze.index(cell)];) {
    path.push_back(cell);
    is_visited[maze.index(cell)] = true;
    cell = maze.is_exit(cell) ? cell : neighbour(cell, maze.arrow(cell));
  }
  return path;
}

}  // namespace jugada::rebelde
