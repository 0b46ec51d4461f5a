#pragma once

#include "jugada/core/budget.hpp"
#include "jugada/core/int.hpp"

namespace jugada::lattice {

/// Returns the sum of floor((a*i + b) / m) over 0 <= i < n. Requires n >= 0 and m > 0. Takes O(log m) big-integer
/// steps.
Int floor_sum(Int n, Int m, Int a, Int b, Budget& budget);

}  // namespace jugada::lattice
