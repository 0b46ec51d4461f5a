#pragma once

#include <span>

#include "vertices.hpp"

namespace jugada::lattice {

/// Counts the integer points of a polytope from the cones at its vertices, by the theorems of Brion and Barvinok. It
/// works modulo primes whose product passes `bound`, which must not be below the count. No cone is kept.
Int count_by_cones(std::span<const SimpleVertex> vertices, const Int& bound, Budget& budget);

}  // namespace jugada::lattice
