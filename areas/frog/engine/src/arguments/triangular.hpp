#pragma once

#include <vector>

#include "jugada/frog/count_argument.hpp"

namespace jugada::frog::argument {

/// Returns the converses that have short invariants, the simplest first. Their trips have no sums of jumps yet. There
/// is none unless the jumps are few and short, and all reversible.
std::vector<Triangular> triangular_plans(const Frog& frog, Budget& budget);

/// Returns the plan with the sums of jumps of its trips.
Triangular with_sums(Triangular plan, const Frog& frog, Budget& budget);

}  // namespace jugada::frog::argument
