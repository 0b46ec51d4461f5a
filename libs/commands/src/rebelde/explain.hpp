#pragma once

#include "jugada/rebelde/solve.hpp"
#include "jugada/report/document.hpp"
#include "rebelde/input.hpp"

namespace jugada::commands {

/// The maze drawn and the answer in words: for one exit, and for all of them.
report::Document explain_solution(const MazeQuestion& question, const rebelde::Answer& answer);
report::Document explain_exits(const MazeQuestion& question, const rebelde::Answer& answer, bool with_paths);

}  // namespace jugada::commands
