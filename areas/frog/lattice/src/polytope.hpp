#pragma once

#include "jugada/lattice/polyhedron.hpp"

namespace jugada::lattice {

/// Counts the integer points of a bounded polyhedron with no slopes. No one method wins, so it takes the cheapest of a
/// table of totals, a walk over the rows, and a sum over cones, whose cost is only known by trying.
Int count_polytope(Polyhedron polyhedron, Budget& budget);

}  // namespace jugada::lattice
