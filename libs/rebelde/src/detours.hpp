#pragma once

#include <cstdint>
#include <optional>

#include "jugada/core/budget.hpp"
#include "jugada/rebelde/maze.hpp"

namespace jugada::rebelde {

struct Attempt {
  std::optional<Path> path;
  std::int64_t nearest = 0;  // The changes closest to those wanted among the paths seen.
};

/// Bends a path, by seeded random moves around one square at a time, until it has exactly `changes` changes or has made
/// `effort` tries. It finds most paths far from the extremes quickly. Failing proves nothing.
Attempt bend_path(const Maze& maze, const Path& path, std::int64_t changes, std::uint64_t effort, Budget& budget);

}  // namespace jugada::rebelde
