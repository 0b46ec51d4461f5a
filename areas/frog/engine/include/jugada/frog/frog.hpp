#pragma once

/// A frog on the integer lattice, and the rules that it follows. It may use each jump any number of times.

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

/// A region or, if there is none, a list of points.
struct Places {
  std::vector<Vector> points;  // Ascending, with no repeats.
  std::optional<Region> region;

  static Places everywhere() { return {.region = Region()}; }
  /// Straight from the definition.
  bool contains(const Vector& point) const;
};

struct JumpLimit {
  bool is_exact = false;     // Otherwise it is "at most".
  std::optional<Int> jumps;  // Nothing stands for the letter n.
};

struct Frog {
  std::vector<Vector> jumps;  // At least one, with no repeats, and of the dimension of the start.
  Vector start;               // The walls allow it.
  std::optional<JumpLimit> limit;
  // The walls: every landing point is in `stay` and not in `avoid`.
  std::optional<Region> stay;
  Places avoid;

  std::size_t dimension() const { return start.size(); }
  bool has_walls() const { return stay || avoid.region || !avoid.points.empty(); }
  /// Straight from the definition.
  bool allows(const Vector& point) const;
};

/// A jump is *reversible* if others undo it. In a group all are, and the frog reaches a whole lattice. In the pointed
/// regime none is, the zero jump apart.
enum class Regime : std::uint8_t { group, pointed, mixed };

/// The frog with one more coordinate, which counts its jumps, and with no limit. It rises by 1 with each jump, and with
/// `may_rest` also on the spot. The given jumps keep their indices.
Frog with_clock(Frog frog, bool may_rest);
/// The frog that answers for this one: itself or, if it has a limit, the one with a clock, which rests under "at most".
Frog unlimited(const Frog& frog);
/// What the jumps of that frog have to add up to. Requires a limit that is a number.
Vector move_to(const Frog& frog, const Vector& target);

/// One step each way along each axis: the jumps that reach every integer point.
std::vector<Vector> unit_steps(std::size_t dimension);

}  // namespace jugada::frog
