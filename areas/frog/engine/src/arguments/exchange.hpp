#pragma once

#include <optional>

#include "jugada/frog/reach_argument.hpp"

namespace jugada::frog::argument {

/// Shows that a move takes more than `most` jumps, if they are a few short ones forwards on the line.
std::optional<Exchange> find_exchange(const Points& jumps, const Vector& move, const Int& most, Budget& budget);

}  // namespace jugada::frog::argument
