#pragma once

#include <vector>

#include "jugada/core/int.hpp"

namespace jugada::lattice {

/// A function of an integer n >= 0, in its unique form: the least period, and then the fewest initial values.
struct Formula {
  std::vector<Int> initial;                        // For n below their number.
  std::vector<std::vector<Rational>> polynomials;  // By n modulo their number; from the constant term, with no last 0.

  Rational polynomial_at(const Int& n) const;
  friend bool operator==(const Formula&, const Formula&) = default;
};

}  // namespace jugada::lattice
