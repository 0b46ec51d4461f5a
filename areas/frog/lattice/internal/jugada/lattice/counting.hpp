#pragma once

/// Counts the points of families that lie in cells. With straight sides, and in a fixed dimension, counting takes time
/// polynomial in the digits: floor sums for one polygon, and otherwise Barvinok's decomposition, unless a plainer way
/// is cheaper.

#include <cstddef>
#include <optional>
#include <vector>

#include "jugada/lattice/curve.hpp"
#include "jugada/lattice/family.hpp"
#include "jugada/lattice/formula.hpp"
#include "jugada/lattice/polyhedron.hpp"

namespace jugada::lattice {

/// Represents the points of a polyhedron at which no curve is negative.
struct Cell {
  Polyhedron polyhedron;
  std::vector<Curve> curves;

  /// Adds a curve, and the box around it if it is an ellipsoid or a cylinder on one.
  void cut(Curve curve);
};

/// Represents point + t * direction, for every integer t >= 0.
struct Ray {
  Vector point;
  Vector direction;
};

/// Returns nothing if there are infinitely many. Requires no slopes. A cell with curves is summed by rows, or along the
/// hull of an ellipse; it is `LimitReached` if it is too wide, or if its polyhedron is unbounded and no ray is found in
/// it.
std::optional<Int> count_points(const Family& family, const Cell& cell, Budget& budget);

/// Appends points, in no order, until `points` holds `most`. Requires a finite count.
void list_points(const Family& family, const Cell& cell, std::size_t most, std::vector<Vector>& points, Budget& budget);

/// Returns a ray of points of the family in the cell. There is one exactly when `count_points` finds infinitely many.
std::optional<Ray> endless_ray(const Family& family, const Cell& cell, Budget& budget);

inline constexpr std::size_t kLongestFormula = 100'000;

/// Returns the count of all the families in all the polyhedra, for every n, or nothing if it is infinite for some n. It
/// is computed as a function, and not fitted to values. A period or a start past `longest` is `LimitReached`.
std::optional<Formula> count_formula(const std::vector<Family>& families, const std::vector<Polyhedron>& polyhedra,
                                     Budget& budget, std::size_t longest = kLongestFormula);

}  // namespace jugada::lattice
