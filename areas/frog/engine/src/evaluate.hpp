#pragma once

#include "jugada/frog/region.hpp"

namespace jugada::frog {

/// Requires a number with no parameter, and a point that has each of its variables.
Rational evaluate(const Expression& number, const Vector& point);

}  // namespace jugada::frog
