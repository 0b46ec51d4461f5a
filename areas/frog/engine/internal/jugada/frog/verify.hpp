#pragma once

/// These check answers from the definitions alone, and share no code with the searches. Each throws `std::logic_error`.

#include <vector>

#include "jugada/frog/count.hpp"
#include "jugada/frog/paths.hpp"
#include "jugada/frog/proof.hpp"
#include "jugada/frog/reach.hpp"

namespace jugada::frog {

void verify(const Proof& proof);
/// Checks a list of the points that were counted.
void verify(const Frog& frog, const Region& region, const CountAnswer& answer, const std::vector<Vector>& points);
/// Checks only the bound on the search for a hole, and nothing for a pen too large to list.
void verify(const Frog& frog, const Vector& target, const ReachAnswer& answer);
/// Checks the loop that makes a count infinite.
void verify(const Frog& frog, const PathsAnswer& answer);

/// Returns the sum of the jumps. Requires indices of `jumps`, each taken a positive number of times.
Vector displacement(const std::vector<Vector>& jumps, const Combination& trip);

/// Returns the gcd of the largest minors of independent vectors, which is the volume that they span, in integer points.
Int volume_of(const std::vector<Vector>& basis);

}  // namespace jugada::frog
