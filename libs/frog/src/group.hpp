#pragma once

#include "jugada/frog/count.hpp"

namespace jugada::frog {

/// Throws `LimitReached`, naming a jump that cannot be undone, if the jumps form no group.
GroupProof prove_group(const std::vector<Vector>& jumps, std::size_t dimension, Budget& budget);

}  // namespace jugada::frog
