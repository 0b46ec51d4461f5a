#pragma once

#include <optional>

#include "jugada/frog/count_argument.hpp"

namespace jugada::frog::argument {

/// Counts where a frog can end after a number of jumps. Requires a limit, and no walls.
std::optional<CountArgument> count_end_points(const Frog& frog, Budget& budget);

}  // namespace jugada::frog::argument
