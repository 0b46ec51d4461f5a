#pragma once

#include <vector>

#include "jugada/games/nim.hpp"
#include "jugada/report/document.hpp"

namespace jugada::commands {

/// Draws the rows as counters, or as numbers when they are long.
report::Figure draw_rows(const std::vector<Int>& rows);

/// Returns the rows, if they are few, and the convention.
report::Document nim_board(const std::vector<Int>& rows, games::Play play);
/// Adds to the board who wins, and the winning moves.
void add_nim_verdict(report::Document& board, const std::vector<Int>& rows, const games::NimAnalysis& analysis);

}  // namespace jugada::commands
