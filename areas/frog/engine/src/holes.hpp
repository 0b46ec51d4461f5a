#pragma once

#include "jugada/frog/proof.hpp"
#include "semigroup.hpp"

namespace jugada::frog {

/// Requires a semigroup that starts at the origin and is no group.
Holes find_holes(Semigroup& semigroup, Budget& budget);

}  // namespace jugada::frog
