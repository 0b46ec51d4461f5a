#pragma once

/// States a game in terms, so that a solver can reason about all its heaps at once.

#include <cstddef>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "jugada/games/rules.hpp"
#include "jugada/patterns/term.hpp"
#include "jugada/rules/rule.hpp"

namespace jugada::patterns {

/// Holds a game as it was typed. `where` is a test that was read in its rule, or null for all heaps.
struct Game {
  const rules::Rule& rule;
  games::Play play = games::Play::normal;
  const rules::Expression* where = nullptr;
  std::vector<Range> box;  // If it is not empty, only the heaps with each number in its range count.
};

/// A loop's variable is the next after those of the heap and of the earlier loops. It stays between its two ends.
struct Loop {
  std::string name;
  Term low;
  Term high;
  std::optional<Ranges> members;  // A constant set has them.
};

struct Move {
  std::vector<Loop> loops;
  Term guard;  // It says that the move is legal: the loops' sets, the filters, and that play is not over.
  std::vector<Term> result;
};

/// A rule with `players` has one more variable, the last: 0 on the first player's turn, and 1 on the second's.
struct Heaps {
  std::vector<std::string> names;
  std::vector<Term> variables;
  bool has_turn = false;

  std::size_t width() const { return variables.size(); }
};

struct Model : Heaps {
  Term domain;  // With the variables' bounds, it says which heaps count.
  std::vector<Move> moves;
  /// These speak of the player to move. The first three are the end conditions, which exclude each other. The last
  /// says who wins where none of them holds, and there is no move.
  Term has_lost;
  Term has_won;
  Term is_drawn;
  Term wins_if_stuck;
  Term escapes;  // Some move, for some values of its loops, leaves the domain.
  Term fails;    // The rule meets an operation with no value, such as a division by zero.

  bool has(const Point& heap) const;
  Term is_over() const { return has_lost || has_won || is_drawn; }
  /// Returns the heap's variables, and then those of the loops.
  std::vector<Term> all_variables() const;
  /// Returns the test that there is a move, for some values of the loops.
  Term can_move() const;
};

/// Whether the game has single heaps that are won or lost: no scores, no history, and no move that splits a heap.
bool may_have_pattern(const rules::Rule& rule);

/// Returns 0 and the whole numbers that are written in the moves and the end conditions, in ascending order.
std::vector<FastInt> constants_of(const rules::Rule& rule);

/// Returns the variables, with the bounds that `where` plainly gives.
Heaps heaps_of(const Game& game, Budget& budget);
/// Returns nothing if the rule uses more than integers and their tuples.
std::optional<Model> model_of(const Game& game, Budget& budget);

/// Returns the move with these terms, in the heap's variables, for its loops.
Move with_choices(const Heaps& heaps, const Move& move, const std::vector<Term>& choices);
/// Returns a move for each value of the loops, if those are constant and give at most `most`.
std::optional<std::vector<Move>> unrolled(const Heaps& heaps, const Move& move, std::size_t most);

/// Visits each legal move with the heap and then its loops' values, while `visit` returns true. It tries at most `most`
/// values for each move of the model. Returns whether it visited all.
bool each_option(const Model& model, const Point& heap, std::size_t most, Budget& budget,
                 const std::function<bool(const Move&, const Point&)>& visit);

std::vector<Term> as_terms(const Point& point);
/// Returns a heap of the rule, without the turn.
rules::Value as_value(const Point& point, const rules::Rule& rule);
/// Returns nothing unless it is an integer, or a tuple of them.
std::optional<Point> as_point(const rules::Value& heap);

}  // namespace jugada::patterns
