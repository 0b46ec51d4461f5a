#pragma once

/// Generates mazes from a seed, the same on every platform.
///
///     Random random(2010);
///     const Maze maze = generate_maze({.width = 6, .height = 5, .exits = 3}, random);

#include <cstdint>

#include "jugada/core/budget.hpp"
#include "jugada/core/random.hpp"
#include "jugada/rebelde/maze.hpp"

namespace jugada::rebelde {

enum class Style : std::uint8_t {
  random,
  north,
  pairs,  // Arrows point east in odd columns and west in even ones.
};

struct Recipe {
  std::int32_t width = 2;
  std::int32_t height = 1;
  std::int32_t exits = 1;
  Style style = Style::random;
};

/// The start is never an exit. Requires sides from 1 to `kLongestSide`, and from 1 exit to one less than the cells.
Maze generate_maze(const Recipe& recipe, Random& random);

/// Returns a path to a random exit, with some more changes than that exit needs. Takes linear time, and requires an
/// exit.
Path pick_path(const Maze& maze, Random& random, Budget& budget);

}  // namespace jugada::rebelde
