#pragma once

#include <array>
#include <vector>

#include "jugada/frog/count.hpp"

namespace jugada::frog {

/// What to draw of a problem: a square window, and what lies in it. The line is drawn as the axis y = 0, and space as
/// a slice in which only x and y vary.
struct Picture {
  /// In the window, from (0, 0) at its lower left to (1, 1) at its upper right.
  using Place = std::array<double, 2>;
  using Shapes = std::vector<std::vector<Place>>;  // Convex polygons, each with its corners in order.

  Vector corner;  // The lower left; its further coordinates are those of the slice.
  Int side;
  bool shows_everything = false;
  bool omits_points = false;  // These two, because they are too many.
  bool omits_holes = false;
  Shapes region;
  std::vector<Vector> points;  // Those that are counted.
  std::vector<Vector> holes;   // Those of the region that only the lattice and the cone allow; none if there are walls.

  Place place_of(const Rational& x, const Rational& y) const;
};

/// All the counted points if they are few; otherwise the surroundings of one of them.
/// Requires a frog on the line or in the plane, and an answer that is no formula.
Picture picture_of(const Frog& frog, const Region& region, const CountAnswer& answer, Budget& budget);

/// That window alone, at a cost that does not grow with the region or with its distance from the start, unless there
/// are walls. Requires no formula, and a corner of the frog's dimension and of two at least.
Picture picture_at(const Frog& frog, const Region& region, const Vector& corner, const Int& side, Budget& budget);

/// The part of the region that lies in the picture's window. Requires no parameter.
Picture::Shapes shapes_of(const Region& region, const Picture& picture, Budget& budget);

}  // namespace jugada::frog
