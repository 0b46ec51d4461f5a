#pragma once

/// A template turns the facts of an argument into text. All of them call the winner "you".

#include <optional>
#include <vector>

#include "jugada/games/evidence.hpp"
#include "jugada/patterns/arguments.hpp"
#include "jugada/patterns/position_arguments.hpp"
#include "jugada/report/explanation.hpp"

namespace jugada::commands {

struct WrittenArgument {
  Message first_move;  // It is empty if the player to move loses, or if any move will do.
  Message plan;        // It completes "… and then", as in "always leave a multiple of 4".
  report::Document body;
  bool is_proof = true;
};

/// Says how the answer opens a text.
struct Opening {
  games::Outcome outcome = games::Outcome::loss;
  Message winner;
  bool is_your_turn = false;  // The reader is playing, and is the one to move.

  Message sentence(const WrittenArgument& argument) const;
};

/// Names the winner, when the first player is to move.
Opening opening_for(const rules::Rule& rule, games::Outcome outcome, bool is_your_turn);

/// Puts the answer before the argument, and says what the whole is.
report::Explanation explanation_of(const Message& answer, const WrittenArgument& argument);

/// Holds the heap that was asked about, and what the winning move leaves of it.
struct FirstMove {
  patterns::Point heap;
  std::optional<patterns::Point> leaves;

  const patterns::Point& losing_heap() const { return leaves ? *leaves : heap; }
};

/// With no first move, the text is about every heap. With no argument, it only states the strategy.
WrittenArgument write_pattern(const patterns::Pattern& pattern, const std::optional<patterns::HeapArgument>& argument,
                              const std::optional<FirstMove>& start, const rules::Rule& rule, Budget& budget);
WrittenArgument write_remainders(const patterns::ByRemainders& facts, const std::optional<FirstMove>& start);
WrittenArgument write_chain(const patterns::Chain& chain, const patterns::Model& model,
                            const std::optional<FirstMove>& start, Budget& budget);
WrittenArgument write_cases(const patterns::ByCases& facts, const patterns::Pattern& pattern,
                            const std::optional<FirstMove>& start, const rules::Rule& rule);

/// Returns the sentence that says why play ends.
Message ending_of(const patterns::Pattern& pattern);
/// Returns the test for the heaps that the pattern is about, or nothing if they are all.
Message domain_clause(const patterns::Pattern& pattern, const rules::Rule& rule);
/// Returns the test for losing heaps as a clause, player by player if they differ.
Message losing_clause(const patterns::Pattern& pattern, const rules::Rule& rule);
/// Returns the replies of a proven pattern, one on each line.
report::Paragraph replies_of(const patterns::Pattern& pattern, const rules::Rule& rule);

/// Returns "go from 5 to 3", or the like for one heap of several.
Message order_text(const games::Rules& rules, const games::Position& position, const games::Move& move);
WrittenArgument write_nim(const std::vector<Int>& rows, games::Play play, const games::NimAnalysis& analysis,
                          Budget& budget);
WrittenArgument write_any_nim(bool is_misere);
/// Returns nothing unless the position is a whole bar of Chomp.
std::optional<WrittenArgument> write_whole_bar(const games::Rules& rules, const games::Position& position);
WrittenArgument write_mirror(const patterns::ByMirror& facts, const games::Rules& rules,
                             const games::Position& position);
WrittenArgument write_values(const patterns::ByValues& facts, const games::Rules& rules,
                             const games::Position& position, const games::Solution& solution, Budget& budget);
/// Returns nothing if a heap has a zero.
std::optional<WrittenArgument> write_cuts(const games::Position& position, games::Play play);
/// Returns nothing if the list of pairs would be too long.
std::optional<WrittenArgument> write_wythoff(const games::Rules& rules, const games::Position& position,
                                             const games::Solution& solution);
WrittenArgument write_strategy(const patterns::ByStrategy& facts, bool mover_wins, const rules::Rule& rule);

/// These show what a computation found.
WrittenArgument write_evidence(const games::Evidence& evidence, const games::Rules& rules,
                               const games::Position& position, Budget& budget);
WrittenArgument write_search(const rules::Rule& rule, games::RuleSolver& solver, const games::Situation& situation,
                             const games::RuleSolution& solution);

}  // namespace jugada::commands
