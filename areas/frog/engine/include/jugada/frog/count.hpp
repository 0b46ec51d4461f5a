#pragma once

/// Counts the points of a region that a frog reaches. The frog may leave the region on the way.
///
///     const Frog aime{.jumps = parse_jumps("(7,2) (2,7) (-5,-10) (-10,-5)"), .start = {0, 0}};
///     count(aime, parse_region("|x|+|y| <= 100"), budget).points;  // 1373
///
/// With no walls and a piecewise-linear region, the time is polynomial in the digits of the region and of the limit,
/// and grows with the jumps. Walls need a search.

#include <cstdint>
#include <optional>
#include <vector>

#include "jugada/frog/frog.hpp"
#include "jugada/lattice/formula.hpp"

namespace jugada::frog {

/// An explanation shows no longer table.
inline constexpr std::size_t kMostTableRows = 40;

/// Records how a breadth-first search went.
struct SearchLog {
  /// Holds the points first reached with some number of jumps; under an exact limit, all those reached with it.
  struct Layer {
    std::int64_t points = 0;
    std::int64_t counted = 0;
  };
  std::vector<Layer> layers;  // They go from 0 jumps on, and are at most `kMostTableRows`.
  Layer rest;                 // It covers all the later layers.
  /// Whether it stopped on finding every point of the region that the frog would reach with no wall in its way.
  bool found_all = false;
  bool is_pruned = false;  // Whether it left out points from which no jump leads back to the region.
};

struct CountAnswer {
  Regime regime = Regime::group;
  std::optional<Int> points;  // It is absent if there are infinitely many, or a formula.
  /// It is present if the question has the letter n, and no n gives infinitely many.
  std::optional<lattice::Formula> formula;
  std::optional<SearchLog> search;  // It is present if a search found the count.
};

/// Whether the region or the limit has the letter n.
bool asks_for_formula(const Frog& frog, const Region& region);

/// Requires a region of no more dimensions than the frog, piecewise linear if it has the letter n.
CountAnswer count(const Frog& frog, const Region& region, Budget& budget);

/// Returns the points counted, in ascending order. More than `kMostListed` is `LimitReached`. Requires no formula.
std::vector<Vector> list_points(const Frog& frog, const Region& region, const CountAnswer& answer, Budget& budget);

Regime regime_of(const Frog& frog, Budget& budget);

}  // namespace jugada::frog
