#pragma once

/// These decide a position at any size, by the formula that its built-in game has.

#include "built_in/game.hpp"
#include "jugada/games/solver.hpp"

namespace jugada::games {

inline bool has_value_formula(const Rules& rules) { return rules.game != nullptr && rules.game->value != nullptr; }

/// Requires rules that have such a formula.
class FormulaValuer final : public Valuer {
 public:
  explicit FormulaValuer(const Rules& rules) : rules_(rules) {}

  Int value(const Heap& heap) override { return rules_.game->value(heap); }
  Matches options_worth(const Heap& heap, const Int& target, std::size_t most) override {
    return rules_.game->options_worth(heap, target, most);
  }

 private:
  const Rules& rules_;
};

/// Whether the next three functions apply to this many heaps.
bool has_outcome_formula(const Rules& rules, Play play, std::size_t heaps);
Outcome formula_outcome(const Rules& rules, const Position& position, Budget& budget);
Solution formula_solution(const Rules& rules, const Position& position, std::size_t most_moves, Budget& budget);
/// Whether the position is small enough to be given its Grundy value too.
bool is_worth_a_search(const Rules& rules, const Position& position);

}  // namespace jugada::games
