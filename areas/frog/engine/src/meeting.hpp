#pragma once

#include "jugada/frog/reach.hpp"

namespace jugada::frog {

/// Returns a walk with the fewest jumps that the limit allows, by a breadth-first search from both ends. Requires that
/// the frog would reach the target if it had no walls.
ReachAnswer reach_within_walls(const Frog& frog, const Vector& target, Budget& budget);

}  // namespace jugada::frog
