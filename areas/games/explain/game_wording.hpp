#pragma once

/// Declares the phrases that several `game` commands share.

#include <string>

#include "jugada/core/message.hpp"
#include "jugada/games/rule_solver.hpp"
#include "jugada/games/sequence.hpp"
#include "jugada/report/document.hpp"

namespace jugada::commands {

/// Writes it as a rule does: "5", "(1, 2)" or "[1, 3]". With `is_brief`, long numbers and long lists are cut.
Message position_text(const games::Rules& rules, const games::Position& position, bool is_brief = true);

/// Returns "in heap 1, go from 5 to [1, 3]", to be put in a sentence.
Message move_text(const games::Rules& rules, const games::Position& position, const games::Move& move,
                  bool is_brief = true);

/// Returns the line that opens an answer. `asked` is the question, which follows the rules and the convention as they
/// were read.
report::Paragraph question_text(std::string_view rules, games::Play play, const Message& asked);

/// These do the same for any game of the rule language.
Message heaps_text(std::span<const rules::Value> heaps, bool is_brief = true);
Message move_text(const games::Situation& situation, const games::RuleMove& move);
/// Returns the player's name, or "the first player".
Message player_text(const rules::Rule& rule, int player);

Message convention_text(games::Play play);
/// Says what decides a game of this rule.
Message convention_text(const rules::Rule& rule, games::Play play);

/// Returns what repeats from where, for values or else for outcomes.
Message period_text(const games::Period& period, games::Play play);
/// Returns the theorem, and the heaps that it needed.
Message proof_text(const games::Proof& proof);

}  // namespace jugada::commands
