#pragma once

#include <cstdint>

#include "jugada/core/budget.hpp"
#include "reduced_costs.hpp"

namespace jugada::rebelde {

/// A path gives each arrow a successor of its own: the next cell, or itself if it is off the path. So the best such
/// assignment, which may also have cycles, bounds the changes; the bound is `changes` plus the total of the result.
/// That holds the assignment's reduced costs, found by the Hungarian method. Each round of that takes linear time; a
/// random maze needs some tens. Requires a region with a path, and no more `changes` than cells.
ReducedCosts costs_under_maximum(const Region& region, std::int64_t changes, Budget& budget);

}  // namespace jugada::rebelde
