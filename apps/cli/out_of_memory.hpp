#pragma once

#include "jugada/commands/run.hpp"

namespace jugada::cli {

/// From now on, memory that runs out where no exception can be thrown or caught ends the process with `ending`: inside
/// GMP, whose numbers an exception would leave broken, in a destructor, in C code, or on the stack.
void end_when_memory_runs_out(commands::Ending ending);

}  // namespace jugada::cli
