#pragma once

/// omegaUp runs a `.rk` file on ReKarel's JavaScript machine, whose limits differ from those of the C++ one. A run on
/// that machine is a run with `javascript_limits`, followed by `reword_as_javascript`.

#include <string_view>

#include "jugada/karel_vm/run.hpp"

namespace jugada::karel {

/// Whether the name ends in `.rk`, in any letter case and perhaps with the `.txt` that Notepad adds.
bool is_rk_file(std::string_view name);

/// Returns the limits under which our machine stops where that one does. There a limit of 0 is the default, a cap of 0
/// is no cap, a limit of -1 is passed from the start, the stack has a fixed size, and its memory may not be filled to
/// the last unit.
Limits javascript_limits(const Limits& stated);

/// Where a call breaks several limits, that machine names the depth first, then the memory, and the arguments last.
/// `limits` are those that `javascript_limits` returned.
void reword_as_javascript(const VerifiedProgram& program, const Limits& limits, Run& run);

}  // namespace jugada::karel
