#include "bounds.hpp"

#include <algorithm>

namespace jugada::rebelde {

std::int64_t most_steps(Cell from, Cell to, const std::array<std::int64_t, 2>& between) {
  const std::int64_t same = between.at(colour_of(from));
  const std::int64_t other = between.at(1 - colour_of(from));
  return colour_of(from) == colour_of(to) ? 2 * std::min(same + 1, other) : 2 * std::min(same, other) + 1;
}

Bounds::Bounds(const Maze& maze, Budget& budget)
    : changes_(Walks::from_start(maze, Walks::Cost::changes, budget)),
      obeyed_(Walks::from_start(maze, Walks::Cost::obeyed_steps, budget)) {
  for (std::int32_t y = 1; y <= maze.height(); ++y) {
    for (std::int32_t x = 1; x <= maze.width(); ++x) {
      const Cell cell{x, y};
      if (cell != kStart && !maze.is_exit(cell) && changes_.least(cell) != Walks::kNone) {
        ++arrows_.at(colour_of(cell));
      }
    }
  }
}

std::optional<Proof> Bounds::refute(Cell exit, std::int64_t changes) const {
  if (minimum(exit) == Walks::kNone) {
    return Proof{exit, Proof::Kind::unreachable};
  }
  if (changes < minimum(exit)) {
    return Proof{exit, Proof::Kind::below_minimum, minimum(exit)};
  }
  // Every step is a change or an obeyed one, and no path obeys fewer than the walk that obeys fewest.
  const std::int64_t bound = most_steps(kStart, exit, arrows_) - obeyed_.least(exit);
  if (changes > bound) {
    return Proof{exit, Proof::Kind::above_bound, bound};
  }
  if (changes_.least(exit, changes) == Walks::kNone) {
    return Proof{exit, Proof::Kind::parity};
  }
  return std::nullopt;
}

}  // namespace jugada::rebelde
