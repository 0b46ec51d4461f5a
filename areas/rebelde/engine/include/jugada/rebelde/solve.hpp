#pragma once

/// Decides which exits a path with exactly N changes reaches. The question includes Hamiltonian paths, so it can take
/// long; an exit is then left undecided, never refused.
///
///     const Maze maze = parse_grid("04440\n21114\n13111\n14331\n14410");
///     const Answer answer = solve(maze, 2, maze.exits(), Goal::one_exit, budget);  // A path to (1, 5).

#include <cstdint>
#include <optional>
#include <vector>

#include "jugada/core/budget.hpp"
#include "jugada/core/error.hpp"
#include "jugada/rebelde/maze.hpp"

namespace jugada::rebelde {

/// Says why no path to an exit has N changes.
struct Proof {
  enum class Kind : std::uint8_t {
    unreachable,    // Every route to it enters another exit first.
    below_minimum,  // The fewest changes that reach it are `number`.
    parity,         // No walk to it, even one that repeats cells other than the start, has N's parity.
    above_bound,    // No path to it has more than `number` changes.
    search,         // A complete search found none.
    frontier,       // A complete sweep of the maze, row by row, found none.
  };
  Cell exit;
  Kind kind = Kind::search;
  std::int64_t number = 0;
};

enum class Goal : std::uint8_t { one_exit, every_exit };

/// Each list keeps the order of the exits asked about. With `Goal::one_exit`, a path leaves the other lists empty.
struct Answer {
  std::vector<Path> paths;
  std::vector<Proof> proofs;
  std::vector<Cell> undecided;
  // These two are present only if some exit is undecided.
  std::optional<LimitReached> limit;
  std::optional<std::int64_t> nearest;  // The changes closest to N of a path known to an undecided exit.

  /// Returns where the paths end.
  std::vector<Cell> valid_exits() const;
};

/// Requires changes >= 0, and exits of the maze. The same input always gives the same answer, if the budget lasts.
Answer solve(const Maze& maze, std::int64_t changes, const std::vector<Cell>& exits, Goal goal, Budget& budget);

/// Checks each path against the rules, and that each exit is accounted for. Throws `std::logic_error`.
void verify(const Maze& maze, std::int64_t changes, const std::vector<Cell>& exits, Goal goal, const Answer& answer);

}  // namespace jugada::rebelde
