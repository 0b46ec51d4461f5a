#include <algorithm>

#include "jugada/rebelde/maze.hpp"

namespace jugada::rebelde {

karel::World world_of(const ContestMaze& contest, Cell far_corner) {
  const Maze& maze = contest.maze;
  const Cell last = in_world({maze.width(), maze.height()}, contest.protrusion);
  karel::World world{.width = std::max(last.x, far_corner.x), .height = std::max(last.y, far_corner.y)};
  world.karel = {contest.protrusion, Direction::north, karel::kInfinite};
  world.dumps.position = true;
  world.piles.push_back({contest.protrusion, static_cast<karel::Beepers>(contest.changes)});
  for (const Direction side : {Direction::west, Direction::east, Direction::south}) {
    world.walls.push_back({contest.protrusion, side});
  }
  for (std::int32_t y = 1; y <= maze.height(); ++y) {
    for (std::int32_t x = 1; x <= maze.width(); ++x) {
      const Cell cell = in_world({x, y}, contest.protrusion);
      world.piles.push_back({cell, maze.digit({x, y})});
      for (const Direction side : karel::kDirections) {
        if (!maze.contains(neighbour({x, y}, side)) && neighbour(cell, side) != contest.protrusion) {
          world.walls.push_back({cell, side});
        }
      }
    }
  }
  world.normalize();
  return world;
}

}  // namespace jugada::rebelde
