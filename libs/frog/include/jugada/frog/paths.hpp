#pragma once

/// In how many ways a frog gets to some targets.

#include <optional>
#include <vector>

#include "jugada/frog/frog.hpp"

namespace jugada::frog {

struct PathsQuestion {
  Places targets = Places::everywhere();
  bool stops_at_first = false;     // A walk ends at its first landing on a target.
  bool wants_probability = false;  // Requires `stops_at_first`.
  bool wants_fewest = false;       // Only the shortest walks count. Requires no limit.
  bool is_unordered = false;       // Only how often each jump is taken matters. Requires no walls and no stop.
  bool wants_table = false;
  std::optional<Int> modulus;
};

struct PathsAnswer {
  struct Entry {
    Vector state;  // A point, and then the number of jumps if the table has a clock.
    Int walks;
  };

  std::optional<Int> count;  // Modulo the modulus. Nothing if it is infinite.
  std::optional<Int> fewest;
  /// The sum of (number of jumps)^-m over the counted walks of m jumps.
  std::optional<Rational> probability;

  /// Why the count is infinite: a counted walk can add this loop at `loop_start`. If it is empty, the frog reaches
  /// infinitely many targets.
  Combination loop;
  Vector loop_start;

  /// The first states from which a target can still be reached, each after those that lead to it.
  std::vector<Entry> table;
  bool table_is_whole = false;
};

inline constexpr std::size_t kMostTableEntries = 400;

/// Dynamic programming over the states on some counted walk. With positive jumps on the line, and no walls or limit,
/// the time grows only with the digits of the target; so does that of an unordered count with up to 9 jumps.
/// The probability of infinitely many walks is `LimitReached`. Requires a limit that is a number.
PathsAnswer count_paths(const Frog& frog, const PathsQuestion& question, Budget& budget);

}  // namespace jugada::frog
