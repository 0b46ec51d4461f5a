#pragma once

#include <cstddef>
#include <optional>
#include <vector>

#include "jugada/core/budget.hpp"
#include "jugada/lattice/lattice.hpp"

namespace jugada::lattice {

/// Says that coefficients·p + constant + slope·n >= 0, where n is an integer parameter >= 0.
struct Inequality {
  Vector coefficients;
  Int constant;
  Int slope;
};

/// Represents the integers from `low` to `high`; none if low > high.
struct Interval {
  Int low;
  Int high;

  Int length() const { return high < low ? Int(0) : Int(high - low + 1); }
};

/// Represents the points that satisfy some inequalities. It may be empty, flat or unbounded.
struct Polyhedron {
  std::size_t dimension = 0;
  std::vector<Inequality> sides;

  /// Adds a side, moved inwards as far as the integer points allow, unless a parallel one implies it.
  void cut(Inequality side);
  /// Keeps low <= form·p <= high.
  void cut(const Vector& form, const Interval& values);

  /// Whether it has no real point for any n. Otherwise it may still have no integer point.
  bool is_empty(Budget& budget) const;
  /// Returns an upper bound of form·p on its integer points, if the form is bounded. Requires no slopes, and a real
  /// point.
  std::optional<Int> highest(const Vector& form, Budget& budget) const;
  /// Bounds the form on both sides, as `highest` does on one.
  std::optional<Interval> range_of(const Vector& form, Budget& budget) const;
};

/// Returns the polyhedron in the coordinates λ of the point origin + Σ λ(i)·basis(i).
Polyhedron in_basis(const Polyhedron& polyhedron, const Vector& origin, const std::vector<Vector>& basis);

}  // namespace jugada::lattice
