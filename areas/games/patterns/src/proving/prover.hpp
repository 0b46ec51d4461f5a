#pragma once

#include <optional>
#include <utility>
#include <vector>

#include "guessing/table.hpp"
#include "proving/replies.hpp"

namespace jugada::patterns {

/// Proves or refutes guesses about one game. Its functions throw `LimitReached` when they can do neither.
class Prover {
 public:
  explicit Prover(const Model& model) : model_(model), solver_(model.all_variables()) {}

  /// Whether the rule has a value at every heap, stays in its domain, and has no drawn ending there.
  bool is_sound(Budget& budget);
  /// Returns a measure that every move lowers, if a sum of variables is one.
  const std::optional<Measure>& falling_measure(Budget& budget);

  /// Returns a heap whose options contradict the guess; with an order, one at which that sum is least. Where play ends,
  /// no such heap means that the guess is right.
  std::optional<Point> fault_of(const Guess& guess, const std::optional<Term>& order, Budget& budget);
  /// Completes the proof of the last guess, which had no fault.
  Pattern finish(Budget& budget);

  Solver& solver() { return solver_; }

 private:
  /// Returns the sums of variables that may fall, the plainest first.
  std::vector<Term> forms() const;
  /// Returns the form, cut off at the least value that it has at those heaps.
  Term measure_of(const Term& form, const Term& heaps, Budget& budget);
  /// Whether no move from those heaps changes the form by `change` or more.
  bool never_changes(const Term& form, int change, const Term& heaps, Budget& budget);
  /// Adds up how far each variable is from where it stops rising, or else from 0.
  std::optional<Measure> distance_to_walls(Budget& budget);
  bool falls_each_round(const Term& form, Budget& budget);
  Measure measure_for_replies(Budget& budget);

  const Model& model_;
  Solver solver_;
  std::optional<std::optional<Measure>> falling_;
  std::vector<std::pair<Point, Point>> sample_moves_;
  Term losing_;
  Demand demand_;
  std::vector<Reply> replies_;
};

/// For a game of one variable whose moves all go one way. It works out who wins from the end of the game, guesses a
/// period, and starts a new stretch at the first heap that refutes it. Throws `LimitReached` if that does not end.
Pattern prove_by_stretches(const Model& model, Prover& prover, Budget& budget);

std::optional<Chain> find_chain(const Model& model, Solver& solver, Budget& budget);

}  // namespace jugada::patterns
