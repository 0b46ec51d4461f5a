#pragma once

#include <optional>
#include <vector>

#include "jugada/lattice/polygon.hpp"

namespace jugada::lattice {

/// Represents xx*x^2 + xy*x*y + yy*y^2 + x1*x + y1*y + constant <= 0.
struct Conic {
  Int xx;
  Int xy;
  Int yy;
  Int x1;
  Int y1;
  Int constant;
};

/// Counts the integer points of a bounded polygon that satisfy some conics. It walks the convex hull of the points of
/// an ellipse, which for a radius r has about r^(2/3) edges. Returns nothing unless each conic is the inside or the
/// outside of an ellipse, and they differ only in their constants.
std::optional<Int> count_in_ellipses(const Polygon& polygon, const std::vector<Conic>& conics, Budget& budget);

}  // namespace jugada::lattice
