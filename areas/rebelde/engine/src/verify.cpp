#include <algorithm>
#include <cstdlib>

#include "jugada/rebelde/solve.hpp"

namespace jugada::rebelde {
namespace {

/// `visited` is by cell, and all false before and after.
void verify_path(const Maze& maze, std::int64_t changes, const Path& path, std::vector<bool>& visited) {
  ensure(!path.empty() && path.front() == kStart, "a path starts at (1, 1)");
  std::int64_t made = 0;
  for (std::size_t step = 0; step < path.size(); ++step) {
    const Cell cell = path[step];
    ensure(maze.contains(cell), "a path stays in the maze");
    ensure(maze.is_exit(cell) == (step + 1 == path.size()), "a path ends on the first exit it enters");
    if (step > 0) {
      const Cell before = path[step - 1];
      ensure(std::abs(cell.x - before.x) + std::abs(cell.y - before.y) == 1, "a step is to a cell that shares a side");
      made += neighbour(before, maze.arrow(before)) == cell ? 0 : 1;
    }
  }
  ensure(made == changes, "a path has the changes asked for");
  for (const Cell cell : path) {
    ensure(!visited[maze.index(cell)], "a path repeats no cell");
    visited[maze.index(cell)] = true;
  }
  for (const Cell cell : path) {
    visited[maze.index(cell)] = false;
  }
}

}  // namespace

void verify(const Maze& maze, std::int64_t changes, const std::vector<Cell>& exits, Goal goal, const Answer& answer) {
  std::vector<Cell> covered = answer.undecided;
  std::vector<bool> visited(maze.size());
  for (const Path& path : answer.paths) {
    verify_path(maze, changes, path, visited);
    covered.push_back(path.back());
  }
  for (const Proof& proof : answer.proofs) {
    covered.push_back(proof.exit);
  }
  std::vector<Cell> asked = exits;
  std::ranges::sort(asked);
  std::ranges::sort(covered);
  const bool one_is_enough = goal == Goal::one_exit && !answer.paths.empty();
  ensure(one_is_enough ? std::ranges::includes(asked, covered) : asked == covered, "each exit is accounted for once");
}

}  // namespace jugada::rebelde
