#pragma once

/// Solves the linear equations for how many times a walk takes each constant jump.

#include <optional>
#include <vector>

#include "jugada/frog/walk_proof.hpp"

namespace jugada::frog::walk_proof {

/// From the jumps, the target and the length of `orders`, sets its free unknowns, their bounds and the formulas of the
/// rest. It chooses at most two, which leave the fewest cases to try, and returns false if those are many.
bool solve_times(const Vector& start, Orders& orders);
/// Returns the times of every jump for these values of the free unknowns, if they are whole and not negative.
std::optional<Vector> times_at(const Orders& orders, const Vector& chosen);
/// Returns the times that add up to the move, if there are such and the jumps are independent.
std::optional<Vector> forced_times(const std::vector<Jump>& jumps, const Vector& move);
/// Counts the vectors from zero to `most`.
Int box_size(const Vector& most);

}  // namespace jugada::frog::walk_proof
