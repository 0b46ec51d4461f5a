#pragma once

/// Words the answer for a game that was solved by a search of its rule.

#include "jugada/games/rule_solver.hpp"
#include "jugada/report/document.hpp"

namespace jugada::commands {

/// Returns who wins or what the score is, and the first `most_moves` moves that get it.
report::Paragraph rule_verdict(const rules::Rule& rule, games::Play play, const games::Situation& situation,
                               const games::RuleSolution& solution, std::size_t most_moves, bool is_your_turn = false);

/// Says how a game ends where no move is left. `total` is the first player's score less the second's.
Message ending_text(const rules::Rule& rule, games::RuleSolver& solver, const games::Situation& last,
                    const Rational& total);

}  // namespace jugada::commands
