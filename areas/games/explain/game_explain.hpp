#pragma once

#include "jugada/games/evidence.hpp"
#include "jugada/report/document.hpp"

namespace jugada::commands {

/// Explains why a position is Fatal or not. The last line is the verdict.
report::Document explain_game(const games::Rules& rules, games::Play play, const games::Position& position,
                              const games::Evidence& evidence, Budget& budget);

}  // namespace jugada::commands
