#pragma once

#include <optional>

#include "pattern_input.hpp"
#include "written_argument.hpp"

namespace jugada::commands {

/// Returns the plainest argument for a position that is won or lost, if a bounded search finds one. It may be a proven
/// strategy whose proof only a computer can check.
std::optional<WrittenArgument> find_argument(const GameInput& game, PatternInput& patterns,
                                             const PositionInput& position, games::Outcome outcome, Budget& budget);

}  // namespace jugada::commands
