#pragma once

/// Compares somebody's guess with a test that is known to be right, at every heap.

#include <optional>

#include "jugada/patterns/model.hpp"

namespace jugada::patterns {

struct Comparison {
  /// No heap that they disagree on has a smaller sum of absolute values, unless negatives are allowed and it is far
  /// out.
  std::optional<Point> counterexample;
  /// With no counterexample, whether that is a proof. Otherwise they only agree on the heaps that were tried.
  bool is_proven = false;
};

/// Returns the term of a test that was read in the game's rule, if it has one.
std::optional<Term> term_of(const Game& game, const rules::Expression& test, Budget& budget);

/// Returns the first small heaps with no negative number that pass a test, which was read in the game's rule.
std::vector<Point> first_heaps(const Game& game, const rules::Expression& test, std::size_t most, Budget& budget);

/// `guess` was read in the game's rule, and `right` is in the variables of its head. Only heaps of the game's `where`
/// count. Throws `RuleError` if the guess has no value at a small heap.
Comparison compare_guess(const Game& game, const rules::Expression& guess, const Term& right, Budget& budget);

}  // namespace jugada::patterns
