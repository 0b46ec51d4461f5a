#pragma once

/// Follows the rules of the maze to the letter. Every method is compared against this.

#include <cstdint>
#include <map>
#include <string>
#include <vector>

#include "jugada/rebelde/maze.hpp"

namespace jugada::rebelde {

struct Sample {
  Maze maze;
  std::string grid;  // It names the maze that fails.
  /// Counts the paths by exit, then by changes. It has every exit, and no zeros.
  std::map<Cell, std::map<std::int64_t, std::uint64_t>> paths;

  bool has_path(Cell exit, std::int64_t changes) const { return paths.at(exit).contains(changes); }
  /// Returns more changes than any path has.
  std::int64_t too_many() const { return static_cast<std::int64_t>(maze.size()) + 1; }
};

/// Walks every path of the grid.
Sample sample_of(const std::string& grid);

/// Returns seeded mazes of up to 30 cells, of every shape, with few exits or many, and with arrows mixed or alike.
const std::vector<Sample>& small_samples();

/// Returns the changes of a path, or -1 if it breaks a rule or ends elsewhere than on `exit`.
std::int64_t changes_by_the_rules(const Maze& maze, const Path& path, Cell exit);

}  // namespace jugada::rebelde
