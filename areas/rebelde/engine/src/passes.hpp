#pragma once

#include <cstdint>
#include <map>

#include "jugada/core/cores.hpp"
#include "jugada/core/int.hpp"
#include "region.hpp"

namespace jugada::rebelde {

using ByChanges = std::map<std::int64_t, Int>;

/// The time grows with the cube of the arrows.
inline constexpr std::int64_t kMostArrowsByPasses = 1200;

/// Counts the paths to each exit by their changes, and keeps one cache line for each node. A pass over the diagram
/// gives the counts' polynomial at a few points, modulo a prime; interpolation and Chinese remainders do the rest.
/// Requires a region with a path, whose width is at most `kWidestFrontier`.
std::map<Cell, ByChanges> count_by_passes(const Region& region, Budget& budget, const Cores& cores);

}  // namespace jugada::rebelde
