#pragma once

#include "jugada/commands/run.hpp"

namespace jugada::cli {

/// From now on a crash is reported as a bug. Memory that runs out where no exception can be thrown or caught is
/// reported as a limit: inside GMP, whose numbers an exception would leave broken, in a destructor, or in C code.
void prepare_for_a_sudden_end(commands::SuddenEndings endings);

}  // namespace jugada::cli
