#pragma once

#include <vector>

#include "jugada/frog/count.hpp"
#include "jugada/lattice/polygon.hpp"

namespace jugada::frog {

/// Coordinates (j, k) for a lattice of rank 2 or less: the point is (origin + j * basis[0] + k * basis[1]) / scale.
/// A coordinate with no basis vector is always 0.
struct Chart {
  Vector origin;
  std::vector<Vector> basis;
  Int scale = 1;

  /// These two ignore the scale.
  Vector direction(const Vector& coordinates) const;
  Vector point(const Vector& coordinates) const;
};

/// The reachable points, in the coordinates of the proof's short basis.
Chart chart_of(const Problem& problem, const GroupProof& proof);

/// Convex polygons, none empty, that hold each (j, k) whose point is in the region exactly once. Splits at every `abs`,
/// `max`, `min` and comparison, dropping empty parts as it goes, so m lines give O(m^2) pieces.
/// Requires a piecewise-linear region with no parameter.
std::vector<lattice::Polygon> pieces_of(const Region& region, const Chart& chart, Budget& budget);

/// The number of integer points in disjoint polygons, or nothing if it is infinite.
std::optional<Int> count_in(const std::vector<lattice::Polygon>& pieces, Budget& budget);

/// The points of bounded polygons, up to `most` of them, in no order.
std::vector<Vector> points_in(const std::vector<lattice::Polygon>& pieces, const Chart& chart, std::size_t most,
                              Budget& budget);

/// Bounds on form·(j, k) over all the pieces, if there are pieces and it is bounded on them.
std::optional<lattice::Interval> range_over(const std::vector<lattice::Polygon>& pieces, const Vector& form);

}  // namespace jugada::frog
