#pragma once

#include <cstdint>

#include "jugada/core/budget.hpp"
#include "route.hpp"

namespace jugada::rebelde {

/// Replaces single steps by three-step detours through free cells, while that adds changes and does not pass `wanted`.
/// Takes time linear in the path that results. On a random maze it gets to about four fifths of the cells.
void add_detours(Route& route, std::int64_t wanted, Budget& budget);

}  // namespace jugada::rebelde
