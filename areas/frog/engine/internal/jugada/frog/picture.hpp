#pragma once

#include <array>
#include <vector>

#include "jugada/frog/count.hpp"

namespace jugada::frog {

/// Says what to draw of a problem: a square window, and what lies in it. The line is drawn as the axis y = 0, and space
/// as a slice in which only x and y vary.
struct Picture {
  /// A place in the window goes from (0, 0) at its lower left to (1, 1) at its upper right.
  using Place = std::array<double, 2>;
  using Shapes = std::vector<std::vector<Place>>;  // They are convex polygons, each with its corners in order.

  Vector corner;  // It is the lower left; its further coordinates are those of the slice.
  Int side;
  bool shows_everything = false;
  bool omits_points = false;  // These two are set when the points or the holes are too many.
  bool omits_holes = false;
  Shapes region;
  std::vector<Vector> points;  // These are the counted points.
  /// These are the region's points that only the lattice and the cone allow; with walls there are none.
  std::vector<Vector> holes;

  Place place_of(const Rational& x, const Rational& y) const;
};

/// Shows all the counted points if they are few; otherwise the surroundings of one of them. Requires a frog on the line
/// or in the plane, and an answer that is no formula.
Picture picture_of(const Frog& frog, const Region& region, const CountAnswer& answer, Budget& budget);

/// Shows that window alone, at a cost that does not grow with the region or with its distance from the start, unless
/// there are walls. Requires no formula, and a corner of the frog's dimension and of two at least.
Picture picture_at(const Frog& frog, const Region& region, const Vector& corner, const Int& side, Budget& budget);

/// Returns the part of the region that lies in the picture's window. Requires no parameter.
Picture::Shapes shapes_of(const Region& region, const Picture& picture, Budget& budget);

}  // namespace jugada::frog
