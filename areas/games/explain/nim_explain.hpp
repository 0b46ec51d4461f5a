#pragma once

#include <vector>

#include "jugada/games/nim.hpp"
#include "jugada/report/document.hpp"

namespace jugada::commands {

/// Draws the rows as counters, or as numbers when they are long.
report::Figure draw_rows(const std::vector<Int>& rows);

/// Returns who wins, and the winning moves.
report::Document nim_verdict(const std::vector<Int>& rows, games::Play play, const games::NimAnalysis& analysis);

/// Returns the rows in binary, the reasoning, and last the verdict as Fatal or not.
report::Document explain_nim(const std::vector<Int>& rows, games::Play play, const games::NimAnalysis& analysis,
                             Budget& budget);

}  // namespace jugada::commands
