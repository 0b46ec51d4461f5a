#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "jugada/lattice/lattice.hpp"

namespace jugada::lattice {

enum class Goal : std::uint8_t { any, fewest };

/// Returns positive multiplicities with which the generators add up to the target, or nothing if there are none. For
/// fixed generators it takes time polynomial in the digits of the target. Short generators, however many, are a search
/// for a shortest path, which gives the fewest whatever the goal; long ones go to isl.
std::optional<Combination> natural_combination(const std::vector<Vector>& generators, const Vector& target, Goal goal,
                                               Budget& budget);

}  // namespace jugada::lattice
