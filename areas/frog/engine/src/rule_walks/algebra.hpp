#pragma once

/// Runs the expressions of a rule on unknown numbers, and so finds what its moves do to every position at once.

#include <cstddef>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "jugada/frog/rule_walk.hpp"
#include "rule_walks/terms.hpp"

namespace jugada::frog {

/// A number or a tuple of numbers, each a polynomial, or absent if it is none.
struct Algebraic {
  bool is_tuple = false;
  std::vector<std::optional<Terms>> parts{1};

  std::optional<Terms> number() const { return is_tuple ? std::nullopt : parts[0]; }
};

/// Its functions throw what the evaluator's do.
class Algebra {
 public:
  /// A thorough algebra also follows lists, sums and `replace`, and gives a symbol to an integer that is no polynomial.
  Algebra(const rules::Rule& rule, bool thorough, Budget& budget);

  /// Makes the position a point like `model`, whose coordinates are the first symbols.
  void stand_at_any_point(const rules::Value& model);
  Terms new_symbol(std::string name);
  bool is_known(const rules::Expression& expression) const;
  Algebraic of(const rules::Expression& expression);

  rules::Evaluator evaluator;
  std::map<rules::Slot, Algebraic> unknowns;
  std::vector<std::string> symbols;
  std::size_t ascending = 0;  // So many of the first symbols are known to be in ascending order.
  const bool is_thorough;

 private:
  Algebraic of_arithmetic(const rules::Expression& expression);
  Algebraic of_other(const rules::Expression& expression);
  Algebraic items_of(const rules::Expression& gathering);
  std::optional<Terms> extreme(const std::vector<std::optional<Terms>>& items, bool wants_largest) const;

  const rules::Rule& rule_;
};

/// What one move adds to each coordinate.
struct Displacement {
  std::vector<std::optional<Terms>> parts;
  bool is_conditional = false;
  rules::Value weight;  // It is known only if the move is not conditional.
};

struct Displacements {
  std::vector<Displacement> moves;
  /// The coordinates come first. Any later symbol is an integer, which is at least 0 unless the algebra was thorough.
  std::vector<std::string> symbols;
};

/// Covers every move from every integer point like `model`, and ignores the rule's modulus.
std::optional<Displacements> displacements(const rules::Rule& rule, const rules::Value& model, bool is_thorough,
                                           Budget& budget);
/// Returns the vector that the move adds, if it is a constant.
std::optional<Vector> constant_of(const Displacement& move);

}  // namespace jugada::frog
