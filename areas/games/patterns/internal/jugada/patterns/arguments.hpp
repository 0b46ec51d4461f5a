#pragma once

/// The solver's proof of a pattern is no use to a pupil. These are the facts of the arguments that one can check by
/// hand. Each is verified for every heap before it is returned.

#include <cstdint>
#include <optional>
#include <variant>
#include <vector>

#include "jugada/patterns/pattern.hpp"

namespace jugada::patterns {

/// Tokens are taken from one heap, or added in a race to a goal, and only a remainder matters.
struct ByRemainders {
  enum class Family : std::uint8_t { none, powers, primes, residues, digits, divisors };
  /// From these remainders, take `amount`; or without one, all that passes `target`, which may be negative.
  struct Step {
    Range residues;
    std::optional<FastInt> amount;
    FastInt target;
  };

  std::optional<FastInt> goal;  // In a race, the heap is what is missing to reach it.
  bool may_overshoot = false;   // A move may pass the end, with the effect of stopping there.
  bool is_misere = false;
  FastInt modulus;
  Ranges losing;
  /// Each amount that may be taken is listed, or of the family.
  Ranges listed;
  Family family = Family::none;
  FastInt base;
  std::vector<FastInt> cycle;  // These are the remainders of the powers, up to the first that repeats.
  Ranges residues;             // These are the remainders of all the amounts.
  FastInt least_amount;
  std::vector<Step> steps;

  /// Returns the remainders that a move can leave from these.
  Ranges after_a_move(const Range& from) const;
};

/// In a race, a move goes from n to any number from n + 1 to `reach`, which grows with n, but not past the goal.
struct ByReach {
  Term reach;
  std::vector<FastInt> losing;  // They ascend to the goal.
};

/// The losing heaps have only even numbers. Each move changes some number by 1, and 1 may be taken from any of them at
/// once.
struct ByParity {};

/// The losing heaps have `form` = `value`, which each move breaks and a reply restores.
struct ByBalance {
  struct Change {
    std::size_t move = 0;
    Term value;    // The form has it after that move from a losing heap.
    int side = 0;  // It is the sign of that value less the wanted one, or 0 if it may be either.
  };
  struct Side {
    int side = 1;
    Reply reply;
  };

  Term form;
  FastInt value;
  std::vector<Change> changes;
  std::vector<Side> replies;
};

/// The heaps fall into a few cases. A case has a term for each variable: a number, or a progression in a parameter with
/// that variable's index, which runs from 0 to its bound, or as far as the variable's own.
struct ByCases {
  struct Result {
    std::size_t move = 0;
    std::vector<Term> heap;
  };
  /// A losing case has every move that may be legal, and a won case its reply. With no result, play is over.
  struct Case {
    std::vector<Term> heap;
    bool loses = false;
    bool has_illegal_results = false;  // At some of its heaps a move is not legal, though its result is a heap.
    std::vector<Result> results;
    std::optional<Range> span;  // If it is set, it holds all the results and no losing heap.
  };

  Heaps heaps;
  Term losing;
  std::vector<Move> moves;
  std::vector<Case> cases;
  /// If there are any, the variables are their exponents in the game's one number, and the moves have these results.
  std::vector<FastInt> primes;
  std::vector<Term> written_results;
};

using HeapArgument = std::variant<ByRemainders, Chain, ByReach, ByParity, ByBalance, ByCases>;

/// Returns the plainest argument for the pattern, if a bounded search finds one.
std::optional<HeapArgument> argument_for(const Pattern& pattern, Budget& budget);

}  // namespace jugada::patterns
