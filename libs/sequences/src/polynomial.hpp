#pragma once

#include <optional>
#include <vector>

#include "jugada/sequences/formula.hpp"

namespace jugada::sequences {

Polynomial trimmed(Polynomial polynomial);
Polynomial scaled(Polynomial polynomial, const Rational& factor);
Polynomial product(const Polynomial& a, const Polynomial& b);
Rational value_of(const Polynomial& polynomial, const Rational& at);
/// Returns the factor that leaves coprime integer coefficients, the last of them positive. Requires a polynomial != 0.
Rational content_of(const Polynomial& polynomial);

struct Root {
  Rational value;
  std::size_t multiplicity = 1;
};

/// Returns the roots in descending order, if all of them are rational. Requires a polynomial != 0.
std::optional<std::vector<Root>> rational_roots(const Polynomial& polynomial);

/// Solves a square system, each of whose rows ends in its right side. Returns nothing if it is singular.
std::optional<std::vector<Rational>> solve_system(std::vector<std::vector<Rational>> rows);

}  // namespace jugada::sequences
