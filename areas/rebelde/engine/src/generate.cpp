#include "jugada/rebelde/generate.hpp"

#include <utility>

#include "detours.hpp"
#include "walks.hpp"

namespace jugada::rebelde {

Maze generate_maze(const Recipe& recipe, Random& random) {
  const std::int32_t cells = recipe.width * recipe.height;
  std::vector<std::uint8_t> digits(cells, 1);
  for (std::int32_t cell = 0; cell < cells && recipe.style != Style::north; ++cell) {
    const int in_pairs = cell % recipe.width % 2 == 0 ? 2 : 4;
    digits[cell] = static_cast<std::uint8_t>(recipe.style == Style::pairs ? in_pairs : random.between(1, 4));
  }
  for (std::int32_t placed = 0; placed < recipe.exits;) {
    if (const int cell = random.between(0, cells - 1); cell != 0 && std::exchange(digits[cell], 0) != 0) {
      ++placed;
    }
  }
  return {recipe.width, std::move(digits)};
}

Path pick_path(const Maze& maze, Random& random, Budget& budget) {
  const MazeGraph graph(maze);
  const Walks cheapest = Walks::from_start(graph, Walks::Cost::changes, budget);
  std::vector<Spot> exits = graph.spots(maze.exits());
  std::erase_if(exits, [&](Spot exit) { return cheapest.least(exit) == Walks::kNone; });
  Route route(graph);
  route.assign(cheapest.cheapest_path(exits[random.between(0, static_cast<int>(exits.size()) - 1)]));
  add_detours(route, route.changes() + random.between(2, 2 + (maze.width() + maze.height()) / 4), budget);
  return graph.path(route.trail());
}

}  // namespace jugada::rebelde
