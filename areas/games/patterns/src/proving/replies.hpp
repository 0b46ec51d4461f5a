#pragma once

#include <optional>
#include <vector>

#include "jugada/patterns/pattern.hpp"
#include "logic/solver.hpp"

namespace jugada::patterns {

/// Asks for a move from every heap of a set.
struct Demand {
  Term heaps;
  Term excuses;             // Where this holds, a heap with no move at all needs none.
  std::vector<Term> goals;  // Each move of the model has a test that it is legal, and of the kind that is wanted.
  std::vector<Term> landmarks;
  std::optional<Term> order;  // If it is set, the fault is one at which this sum is least.
};

/// Holds replies that are proven to meet a demand, or else a heap at which no move does.
struct Cover {
  std::vector<Reply> replies;
  std::optional<Point> fault;
};

/// Fits replies to a sample of heaps, which each counterexample joins. Throws `LimitReached` if it finds neither.
Cover find_replies(const Model& model, const Demand& demand, Solver& solver, Budget& budget);

/// Shortens the tests of replies that meet the demand, and proves that the notation has a value for all that it reads
/// of them. Throws `LimitReached` if it has none.
void polish(std::vector<Reply>& replies, const Model& model, const Demand& demand, Solver& solver, Budget& budget);

/// Returns some small heaps of the domain, and some scattered ones.
std::vector<Point> sample_heaps(const Model& model);

}  // namespace jugada::patterns
