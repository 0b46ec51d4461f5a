#pragma once

#include "jugada/lattice/integer_program.hpp"

namespace jugada::lattice {

/// Computes `natural_combination` by isl's generalised basis reduction.
std::optional<Combination> solve_with_isl(const std::vector<Vector>& generators, const Vector& target, Goal goal,
                                          Budget& budget);

}  // namespace jugada::lattice
