#pragma once

/// A frog moves on the integer lattice by these rules. It may use each jump any number of times.

#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>

#include "jugada/frog/region.hpp"
#include "jugada/lattice/lattice.hpp"

namespace jugada::frog {

using lattice::Combination;

/// No answer lists more items than this.
inline constexpr std::size_t kMostListed = 100'000;

/// Holds a region or, if there is none, a list of points.
struct Places {
  std::vector<Vector> points;  // They ascend, with no repeats.
  std::optional<Region> region;

  static Places everywhere() { return {.region = Region()}; }
  /// Follows the definition directly.
  bool contains(const Vector& point) const;
};

struct JumpLimit {
  bool is_exact = false;     // Otherwise it is "at most".
  std::optional<Int> jumps;  // An absent number stands for the letter n.
};

struct Frog {
  std::vector<Vector> jumps;  // There is at least one; none repeats, and each has the dimension of the start.
  Vector start;               // The walls allow it.
  std::optional<JumpLimit> limit;
  // These are the walls: every landing point is in `stay` and not in `avoid`.
  std::optional<Region> stay;
  Places avoid;

  std::size_t dimension() const { return start.size(); }
  bool has_walls() const { return stay || avoid.region || !avoid.points.empty(); }
  /// Follows the definition directly.
  bool allows(const Vector& point) const;
};

/// A jump is *reversible* if others undo it. In a group all are, and the frog reaches a whole lattice. In the pointed
/// regime none is, the zero jump apart.
enum class Regime : std::uint8_t { group, pointed, mixed };

/// Returns the frog with one more coordinate, which counts its jumps, and with no limit. The coordinate rises by 1 with
/// each jump, and with `may_rest` also on the spot. The given jumps keep their indices.
Frog with_clock(Frog frog, bool may_rest);
/// Returns the frog that answers for this one: itself or, if it has a limit, the one with a clock, which rests under
/// "at most".
Frog unlimited(const Frog& frog);
/// Returns what the jumps of that frog have to add up to. Requires a limit that is a number.
Vector move_to(const Frog& frog, const Vector& target);

/// Returns one step each way along each axis: the jumps that reach every integer point.
std::vector<Vector> unit_steps(std::size_t dimension);

}  // namespace jugada::frog
