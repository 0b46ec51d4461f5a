#pragma once

#include "registers.hpp"

namespace jugada::karel::vm {

/// Runs the fused tier's hot loop. It returns at the first node that cannot run, or at a later one where native code
/// starts.
void run_nodes(Registers& registers);

}  // namespace jugada::karel::vm
