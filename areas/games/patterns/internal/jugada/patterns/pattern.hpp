#pragma once

/// Finds the losing heaps of a game, and tries to prove that they are all.
///
/// It guesses a test from a table, and then proves for every heap that no move goes from a losing heap to another, that
/// each other heap has a reply which leaves one, and that play ends. Its work is bounded by counts and not by the
/// clock, so the status is the same on every machine.

#include <cstdint>
#include <optional>
#include <vector>

#include "jugada/patterns/model.hpp"

namespace jugada::patterns {

/// At a won heap that has a move, the first reply whose test holds is legal, and leaves a losing heap.
struct Reply {
  Term when;
  std::vector<Term> to;
  std::size_t move = 0;  // It is this move of the model, with these values for its loops.
  std::vector<Term> choices;
};

/// Says why play ends.
struct Measure {
  enum class Fall : std::uint8_t {
    each_move,   // Every move of the game lowers it.
    each_reply,  // No move from a losing heap raises it, and every reply lowers it.
    each_round,  // A move from a losing heap and its reply lower it.
  };

  Term value;  // It is 0 or more on losing heaps.
  Term form;   // The value is this sum of variables, cut off at a bound that play does not pass.
  Fall fall = Fall::each_move;
};

/// Describes a game in which n can go to m exactly when m < n and `bottom` * n <= `top` * m + `extra`. Each losing
/// heap is then the first that cannot go to the one before it.
struct Chain {
  FastInt top;
  FastInt bottom;
  FastInt extra;
  FastInt first;  // The least losing heap.
  FastInt start;  // Every heap from `first` to this one loses, and `step` gives the others.

  /// Returns the first heap that cannot go to this one. Requires one from `start` on.
  Term step(const Term& losing) const { return (top * losing + extra) / bottom + 1; }
  FastInt next(const FastInt& losing) const { return std::max((top * losing + extra) / bottom, losing) + 1; }
  /// Returns the greatest losing heap up to this one, if there is one.
  std::optional<FastInt> last_up_to(const FastInt& heap, Budget& budget) const;
};

struct Pattern {
  enum class Status : std::uint8_t { none, observed, proven };

  Status status = Status::none;
  Heaps heaps;
  Term losing;
  FastInt checked_to;               // An observed pattern fits every heap with no number above this.
  std::optional<Point> drawn_heap;  // The table may have one, and there is no pattern then.
  std::vector<Reply> replies;
  Measure measure;
  std::optional<Model> model;  // A pattern that decides has one.
  /// These two theorems hold for every heap, even where no test of plain arithmetic describes the losing ones.
  std::optional<Chain> chain;
  bool is_nim = false;  // Each of three or more variables is a row.

  bool decides() const { return status == Status::proven || chain || is_nim; }
  /// These give a term, and the replies, in the rule's own variables when it is this player's turn.
  Term on_turn(const Term& term, int player) const;
  std::vector<Reply> replies_on_turn(int player) const;
};

/// A quick search is for a command that was not asked for a proof.
enum class Effort : std::uint8_t { quick, full };

/// Throws `RuleError` if the rule fails at a heap of the table.
Pattern find_pattern(const Game& game, Effort effort, Budget& budget);

/// Returns ranges that play from this heap never leaves. A rule may behave badly elsewhere, as `n -> 2n` does at 0, and
/// the heaps there should not spoil the pattern.
std::vector<Range> box_around(const Game& game, const Point& heap, Budget& budget);

/// Whether it is proven that no heap passes `where`.
bool has_no_heap(const Game& game, Budget& budget);

/// Returns a heap of `where` and its option outside, if a bounded search finds one. They have no turn.
std::optional<std::pair<Point, Point>> find_escape(const Game& game, Budget& budget);

/// Whether it is certain that who wins the one number of a heap does not have this period from `start` on.
bool contradicts(const Pattern& pattern, const FastInt& start, const FastInt& period, Budget& budget);

struct Verdict {
  bool loses = false;
  std::vector<Point> winning_options;  // They ascend. A won heap has none only if play is over.
  bool has_every_option = false;
};

/// Requires a pattern that `decides`, and a heap of its domain.
Verdict verdict_of(const Pattern& pattern, const Point& heap, Budget& budget);

}  // namespace jugada::patterns
