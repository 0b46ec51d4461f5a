#pragma once

#include <array>
#include <optional>
#include <vector>

#include "jugada/lattice/strip.hpp"

namespace jugada::lattice {

/// a*x + b*y + c >= 0
struct HalfPlane {
  Int a;
  Int b;
  Int c;

  /// Holds exactly the integer points that this one does not.
  HalfPlane complement() const { return {-a, -b, -c - 1}; }
};

struct Interval {
  Int low;
  Int high;
};

/// A convex polygon, perhaps unbounded or flat, as a holder of integer points. It starts as the whole plane.
class Polygon {
 public:
  /// Keeps what is in `half`, whose line first moves inwards until it meets an integer point. Linear in the edges.
  void cut(HalfPlane half);
  /// Keeps low <= form·p <= high.
  void cut(const Vector& form, const Interval& values);

  /// A polygon that is not empty may still hold no integer point, but only if it is bounded.
  bool is_empty() const { return is_empty_; }

  // The rest require a polygon that is not empty.

  /// An integer direction in which it goes on for ever, if there is one. Then it holds infinitely many points.
  std::optional<Vector> endless_direction() const;
  /// Bounds on form·p over its integer points, unless the form is unbounded on it.
  std::optional<Interval> range_of(const Vector& form) const;
  /// Its integer points, from left to right. Requires a bounded polygon.
  std::vector<Strip> strips() const;
  /// One of its integer points. Requires an unbounded polygon.
  Vector some_point(Budget& budget) const;

  std::vector<HalfPlane> sides() const;
  /// In no order, with repeats.
  std::vector<std::array<Rational, 2>> corners() const;

 private:
  /// The part of a side's line that lies in the polygon. A place on the line is given by t = b*x - a*y.
  struct Edge {
    HalfPlane side;
    std::optional<Rational> from;
    std::optional<Rational> to;

    /// Returns whether anything is left.
    bool clip(const HalfPlane& half);
    std::array<Rational, 2> point_at(const Rational& t) const;
  };

  std::vector<Edge> edges_;
  bool is_empty_ = false;
};

}  // namespace jugada::lattice
