#pragma once

#include <array>
#include <optional>
#include <vector>

#include "jugada/lattice/polyhedron.hpp"
#include "jugada/lattice/strip.hpp"

namespace jugada::lattice {

/// Represents a bounded convex polygon, perhaps flat or empty, as a holder of integer points.
class Polygon {
 public:
  /// Requires a bounded polyhedron in the plane, with no slopes. Takes time quadratic in its sides.
  explicit Polygon(const Polyhedron& polyhedron);

  /// Returns its integer points, from left to right.
  std::vector<Strip> strips() const;
  /// Returns the corners in no order, with repeats.
  std::vector<std::array<Rational, 2>> corners() const;

 private:
  /// Represents a*x + b*y + c >= 0.
  struct HalfPlane {
    Int a;
    Int b;
    Int c;
  };

  /// Represents the part of a side's line that lies in the polygon. A place on the line is given by t = b*x - a*y.
  struct Edge {
    HalfPlane side;
    std::optional<Rational> from;
    std::optional<Rational> to;

    /// Returns whether anything is left.
    bool clip(const HalfPlane& half);
    std::array<Rational, 2> point_at(const Rational& t) const;
  };

  /// Keeps what is in `half`, whose line first moves inwards until it meets an integer point.
  void cut(HalfPlane half);

  std::vector<Edge> edges_;
  bool is_empty_ = false;
};

}  // namespace jugada::lattice
