#pragma once

/// Finds reasons, short enough to check by hand, why no path to an exit has N changes. They owe nothing to the solver's
/// searches, and take linear time.

#include <cstdint>
#include <map>
#include <optional>
#include <vector>

#include "jugada/rebelde/maze.hpp"

namespace jugada::rebelde {

struct Refutation {
  enum class Kind : std::uint8_t {
    starts_on_exit,  // The only path is (1, 1).
    few_arrows,      // The maze has fewer arrows than N.
    few_steps,       // The cells of a path alternate in colour, so it has at most `most_steps` < N steps.
    cut_off,         // The arrows in `cells`, and the exit, border only each other and exits.
    least_changes,   // `cells` has each cell that at most N changes reach, with the fewest that do.
    parity,          // `cells` has the parities with which a walk gets to each cell: 1 is even, 2 odd, and 3 both.
    least_obeyed,    // `cells` does for obeyed steps what `least_changes` does, up to `most_steps` - N.
    every_route,     // None of `routes` ends on the exit with N changes.
  };

  Kind kind = Kind::every_route;
  std::vector<Cell> exits;  // With `most_steps` they are of one colour.
  std::map<Cell, int> cells;
  std::int64_t black_arrows = 0;  // Black is the colour of (1, 1) on a chessboard.
  std::int64_t white_arrows = 0;
  std::int64_t most_steps = 0;
  std::vector<Path> routes;
};

struct HandProof {
  std::vector<Refutation> refutations;
  std::vector<Cell> unexplained;  // These exits have no short refutation, or none at all.
};

HandProof refute_by_hand(const Maze& maze, std::int64_t changes, std::vector<Cell> exits);

/// Returns, if they are few and short, the paths with at most so many changes, and the unfinished ones that cannot go
/// on.
std::optional<std::vector<Path>> all_routes(const Maze& maze, std::int64_t most_changes);

inline bool is_black(Cell cell) { return (cell.x + cell.y) % 2 == 0; }

}  // namespace jugada::rebelde
