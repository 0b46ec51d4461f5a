#pragma once

#include <vector>

#include "jugada/core/int.hpp"

namespace jugada::lattice {

/// Represents a function of an integer n >= 0, in its unique form: the least period, and then the fewest initial
/// values.
struct Formula {
  std::vector<Int> initial;  // They are the values for n below their number.
  /// n modulo their number picks one. Each starts at the constant term and has no last 0.
  std::vector<std::vector<Rational>> polynomials;

  Rational polynomial_at(const Int& n) const;
  friend bool operator==(const Formula&, const Formula&) = default;
};

}  // namespace jugada::lattice
