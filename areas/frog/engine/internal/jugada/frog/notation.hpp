#pragma once

/// Writes vectors, linear forms and polynomials in plain mathematical notation, which is the same in every language.

#include <cstddef>
#include <string>
#include <vector>

#include "jugada/frog/region.hpp"

namespace jugada::frog {

/// Returns a text like `(7,−2)`; on the line, the bare number.
std::string point_text(const Vector& point);
/// Writes the number with a true minus sign.
std::string number_text(const Int& number);
/// Returns a text like `2x − y + 5`, or `0` if all are zero.
std::string linear_text(const Vector& coefficients, const std::vector<std::string>& names, const Int& constant = 0);
/// Returns a text like `(2n² + 8n + 15)/15`. Requires coefficients from the constant term up, of degree at most 8.
std::string polynomial_text(const std::vector<Rational>& coefficients);
/// Returns x, y, z and w, or from x1 on; and then m, if there is a clock.
std::vector<std::string> variable_names(std::size_t dimension, bool has_clock);

}  // namespace jugada::frog
