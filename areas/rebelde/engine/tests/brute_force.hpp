#pragma once

/// The rules of the maze, followed to the letter, against which every method is compared.

#include <cstdint>
#include <map>
#include <string>
#include <vector>

#include "jugada/rebelde/maze.hpp"

namespace jugada::rebelde {

struct Sample {
  Maze maze;
  std::string grid;  // To name the maze that fails.
  /// By exit, then by changes: how many paths there are. It has every exit, and no zeros.
  std::map<Cell, std::map<std::int64_t, std::uint64_t>> paths;

  bool has_path(Cell exit, std::int64_t changes) const { return paths.at(exit).contains(changes); }
  /// More than any path has.
  std::int64_t too_many() const { return static_cast<std::int64_t>(maze.size()) + 1; }
};

/// Walks every path of the grid.
Sample sample_of(const std::string& grid);

/// Seeded mazes of up to 30 cells, of every shape, with few exits or many, and with arrows mixed or alike.
const std::vector<Sample>& small_samples();

/// The changes of a path, or -1 if it breaks a rule or ends elsewhere than on `exit`.
std::int64_t changes_by_the_rules(const Maze& maze, const Path& path, Cell exit);

}  // namespace jugada::rebelde
