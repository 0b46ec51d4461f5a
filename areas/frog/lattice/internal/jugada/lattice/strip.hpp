#pragma once

#include "jugada/core/budget.hpp"
#include "jugada/core/int.hpp"

namespace jugada::lattice {

/// Represents the line y = (slope * x + offset) / divisor, with divisor > 0.
struct Boundary {
  Int slope;
  Int offset;
  Int divisor;

  friend bool operator==(const Boundary&, const Boundary&) = default;
};

/// Represents the integer points with first <= x <= last between two lines, both included. The lower is never above the
/// upper.
struct Strip {
  Int first;
  Int last;
  Boundary lower;
  Boundary upper;

  /// Returns the range of y in one column. It is empty when `top` is `bottom` - 1.
  Int bottom(const Int& x) const { return ceil_div(lower.slope * x + lower.offset, lower.divisor); }
  Int top(const Int& x) const { return floor_div(upper.slope * x + upper.offset, upper.divisor); }

  /// Takes time polynomial in the digits.
  Int count(Budget& budget) const;
};

}  // namespace jugada::lattice
