#pragma once

/// Vectors and linear forms in plain mathematical notation, which is the same in every language.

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

}  // namespace jugada::frog
