#pragma once

#include <array>
#include <vector>

#include "jugada/frog/count.hpp"

namespace jugada::frog {

/// What to draw of a problem in the plane: a square window, with the region and the counted points in it.
struct Picture {
  /// In the window, from (0, 0) at its lower left to (1, 1) at its upper right.
  using Place = std::array<double, 2>;

  Vector corner;  // The lower left.
  Int side;
  bool shows_everything = false;
  std::vector<std::vector<Place>> region;  // Convex polygons, each with its corners in order.
  std::vector<Vector> points;

  Place place_of(const Rational& x, const Rational& y) const;
};

/// The whole region if it is bounded and has few points; otherwise the surroundings of one counted point.
/// Requires a problem in the plane.
Picture picture_of(const Problem& problem, const CountAnswer& answer, Budget& budget);

}  // namespace jugada::frog
