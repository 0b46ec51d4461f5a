#pragma once

/// Vectors, linear forms and polynomials in plain mathematical notation, which is the same in every language.

#include <cstddef>
#include <string>
#include <vector>

#include "jugada/frog/region.hpp"

namespace jugada::frog {

/// `(7,−2)`; on the line, the bare number.
std::string point_text(const Vector& point);
/// With a true minus sign.
std::string number_text(const Int& number);
/// `2x − y + 5`, for those coefficients, names and constant; `0` if all are zero.
std::string linear_text(const Vector& coefficients, const std::vector<std::string>& names, const Int& constant = 0);
/// `(2n² + 8n + 15)/15`, for coefficients from the constant term up. Requires a degree of at most 8.
std::string polynomial_text(const std::vector<Rational>& coefficients);
/// x, y, z and w, or from x1 on; and then m, if there is a clock.
std::vector<std::string> variable_names(std::size_t dimension, bool has_clock);

}  // namespace jugada::frog
