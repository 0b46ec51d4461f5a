#pragma once

#include "jugada/lattice/matrix.hpp"
#include "jugada/lattice/polyhedron.hpp"

namespace jugada::lattice {

/// Where two opposite sides meet, goes over to coordinates within their hyperplane, so that no row is a single point.
/// The point of the coordinates λ is `origin` + λ·`directions`.
void solve_equations(Polyhedron& polyhedron, Row& origin, Matrix& directions, Budget& budget);

}  // namespace jugada::lattice
