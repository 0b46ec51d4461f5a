#pragma once

#include <memory>

#include "jugada/core/budget.hpp"
#include "method.hpp"
#include "reduced_costs.hpp"

namespace jugada::rebelde {

/// Goes through the frontier diagram once, and keeps for each node the set of the sums of reduced costs that reach it.
/// Takes time linear in the maze's length and exponential in its width; a small total of reduced costs keeps most nodes
/// out.
std::unique_ptr<Method> sweep_method(const ReducedCosts& costs, Budget& budget);

}  // namespace jugada::rebelde
