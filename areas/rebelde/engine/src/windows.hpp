#pragma once

#include <cstdint>

#include "jugada/core/budget.hpp"
#include "jugada/core/random.hpp"
#include "route.hpp"

namespace jugada::rebelde {

/// Goes once along the path and redraws it inside small random windows, by a search of each, to bring its changes
/// nearer to `wanted`; it stops on getting there. Ties are taken, and now and then a step back, so a path that is stuck
/// keeps changing shape. Takes time linear in the path that results. Failing proves nothing.
void reroute_windows(Route& route, std::int64_t wanted, Random& random, Budget& budget);

}  // namespace jugada::rebelde
