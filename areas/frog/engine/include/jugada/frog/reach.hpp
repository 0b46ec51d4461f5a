#pragma once

/// Decides whether a frog reaches a point. Gives its jumps if it does, and a reason if it does not.

#include <cstdint>
#include <optional>
#include <vector>

#include "jugada/frog/frog.hpp"

namespace jugada::frog {

/// Under a limit, the first three kinds speak of the frog `with_clock`, which may rest if the limit is "at most".
/// Below, c is `coefficients` and t is the target less the start.
struct Reason {
  enum class Kind : std::uint8_t {
    congruence,  // c·j ≡ 0 for every jump j, but not c·t. The modulus 0 means equality.
    inequality,  // c·j >= 0 for every jump, and c·t < 0.
    hole,        // c·j is 0 on the jumps of `loop` and positive on the others, and no way to come to c·t works.
    enclosed,    // The walls pen in the start or the target.
    search,      // Only the walls and the limit together stop the frog.
  };

  Kind kind = Kind::search;
  Vector coefficients;
  Int modulus;
  Combination loop;  // It adds up to zero.
  /// The pen holds the start and no allowed jump leaves it, or it holds the target and no allowed jump enters it.
  bool pens_target = false;
  std::optional<std::vector<Vector>> pen;  // It ascends, and is absent if it has more than `kMostListed` points.
};

struct ReachAnswer {
  std::optional<Combination> steps;  // They are absent if the frog cannot get there.
  /// With walls, it holds the landing points, unless they are over `kMostListed`.
  std::optional<std::vector<Vector>> path;
  Reason reason;
};

/// With no walls it takes time polynomial in the digits of the target and the limit. Walls need a search from both
/// ends. Requires a limit that is a number, and none with `wants_fewest`.
ReachAnswer reach(const Frog& frog, const Vector& target, bool wants_fewest, Budget& budget);

}  // namespace jugada::frog
