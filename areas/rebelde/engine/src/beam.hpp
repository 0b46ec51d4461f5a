#pragma once

#include <cstddef>

#include "jugada/core/budget.hpp"
#include "method.hpp"
#include "reduced_costs.hpp"

namespace jugada::rebelde {

bool suits_a_beam(const ReducedCosts& costs);

/// Looks for a path whose reduced costs add up to the total *or less*. It sweeps the maze, drops each frontier that is
/// too dear by its prices or that no path has, and of the rest keeps the `most` likeliest. So it finds `no_path` only
/// if they all fitted. Requires costs that suit it, of a region with only this exit, and `most` below 2^23.
Finding sweep_likeliest(const ReducedCosts& costs, Spot exit, std::size_t most, Budget& budget);

}  // namespace jugada::rebelde
