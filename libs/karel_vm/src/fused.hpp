#pragma once

#include "machine.hpp"

namespace jugada::karel {

/// Takes a machine from its start to shortly before the run ends, by way of the graph of graph.hpp.
/// It never ends a run itself: it leaves the machine exactly as the plain interpreter would have it at that point.
void run_fused(Machine& machine);

}  // namespace jugada::karel
