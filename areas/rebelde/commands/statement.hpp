#pragma once

#include "jugada/rebelde/solve.hpp"
#include "jugada/report/document.hpp"

namespace jugada::commands {

/// Returns the problem as a contestant reads it. `answer` is for every exit of the example, and has a path.
report::Document statement(const rebelde::ContestMaze& example, const rebelde::Answer& answer, bool has_subtasks);

}  // namespace jugada::commands
