#pragma once

#include <vector>

#include "call.hpp"
#include "game_options.hpp"
#include "jugada/games/nim.hpp"

namespace jugada::commands {

/// Returns the rows that the operands give; `-` stands for those of standard input.
std::vector<Int> read_rows(Call& call);

/// Returns the line that opens an answer, with the rows as they were read.
report::Paragraph question_text(const std::vector<Int>& rows, games::Play play);

inline games::Play play_of(const Call& call) {
  return call.has(game_option::kMisere) ? games::Play::misere : games::Play::normal;
}

}  // namespace jugada::commands
