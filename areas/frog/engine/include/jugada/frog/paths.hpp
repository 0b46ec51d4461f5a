#pragma once

/// Counts the ways in which a frog gets to some targets.

#include <cstddef>
#include <numeric>
#include <optional>
#include <vector>

#include "jugada/frog/frog.hpp"

namespace jugada::frog {

struct PathsQuestion {
  Places targets = Places::everywhere();
  bool stops_at_first = false;     // A walk ends at its first landing on a target.
  bool wants_probability = false;  // Requires `stops_at_first`, or an exact limit.
  bool wants_fewest = false;       // Only the shortest walks count. Requires no limit.
  bool is_unordered = false;       // Only how often each jump is taken matters. Requires no walls and no stop.
  bool wants_table = false;
  std::optional<Int> modulus;
  /// Says for each jump how many different moves make it: at least 1. It is empty if each is one.
  std::vector<std::size_t> copies;

  std::size_t copies_of(std::size_t jump) const { return copies.empty() ? 1 : copies[jump]; }
  /// Returns the number of moves of a frog with so many jumps.
  std::size_t moves(std::size_t jumps) const {
    return copies.empty() ? jumps : std::accumulate(copies.begin(), copies.end(), std::size_t{0});
  }
};

struct PathsAnswer {
  struct Entry {
    Vector state;  // Holds a point, and then the number of jumps if the table has a clock.
    Int walks;
  };

  std::optional<Int> count;  // It is reduced by the modulus, and absent if it is infinite.
  std::optional<Int> fewest;
  /// Holds the sum of (number of moves)^-m over the counted walks of m jumps.
  std::optional<Rational> probability;

  /// Says why the count is infinite: a counted walk can add this loop at `loop_start`. If it is empty, the frog reaches
  /// infinitely many targets.
  Combination loop;
  Vector loop_start;

  /// Holds the first states from which a target can still be reached, each after those that lead to it.
  std::vector<Entry> table;
  bool table_is_whole = false;
};

inline constexpr std::size_t kMostTableEntries = 400;

/// Runs dynamic programming over the states on some counted walk. With positive jumps on the line, and no walls or
/// limit, the time grows only with the digits of the target; so does that of an unordered count with up to 9 jumps. The
/// probability of infinitely many walks is `LimitReached`. Requires a limit that is a number.
PathsAnswer count_paths(const Frog& frog, const PathsQuestion& question, Budget& budget);

}  // namespace jugada::frog
