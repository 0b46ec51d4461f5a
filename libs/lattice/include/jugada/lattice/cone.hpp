#pragma once

#include <cstddef>
#include <map>
#include <optional>
#include <vector>

#include "jugada/core/budget.hpp"
#include "jugada/lattice/vector.hpp"

namespace jugada::lattice {

/// Weights >= 0, by index, with which the generators add up to `target`; nothing if it is outside their cone.
/// At most as many are listed as there are dimensions. An exact simplex method, with Bland's rule so that it ends.
std::optional<std::map<std::size_t, Rational>> conic_combination(const std::vector<Vector>& generators,
                                                                 const Vector& target, Budget& budget);

}  // namespace jugada::lattice
