#pragma once

/// Defines typed mathematics as it was read, before any algebra. Each notation evaluates it or lowers it in its own
/// way.

#include <cstddef>
#include <cstdint>
#include <vector>

#include "jugada/core/tokens.hpp"

namespace jugada {

struct Syntax {
  // clang-format off
  enum class Form : std::uint8_t {
    // These are numbers. A term that is subtracted is an `opposite`, and a divisor is a `reciprocal`.
    number, variable, parameter, call, sum, product, opposite, reciprocal, power, remainder,
    absolute, maximum, minimum, floor, ceiling, root,
    // These are sides of a comparison and no numbers: `(x, y)`, `±3`, the integers, and a union of intervals.
    tuple, either_sign, integers, intervals,
    // Only a rule has these. A comprehension has its item, and then its clauses; a clause has its names, if any, last.
    span, set, heaps, item, conditional, comprehension, clause,
    // These are conditions. A chain has a sign between each two operands, and a congruence has its modulus third.
    chain, congruence, divides, member, kind, all, any, negation,
  };
  // clang-format on

  Form form = Form::all;
  std::vector<Syntax> operands;
  SourceRange range;  // It takes in any brackets.
  SourceRange word;   // The name of a variable, a call or a kind, or the `\frac` of a product.
  /// A chain has its comparisons here, `intervals` has one for each end, and the positive `integers` have `>`.
  std::vector<Sign> signs;
  Rational value;        // A number has one.
  std::size_t axis = 0;  // A variable of a region has one.
  std::size_t depth = 1;

  bool is_condition() const { return form >= Form::chain; }
  /// Whether it is a remainder with no brackets around it.
  bool is_bare_remainder() const { return form == Form::remainder && range.end == operands.back().range.end; }
  /// Returns one bit for each axis that it names.
  unsigned axes() const;
  /// Returns the number of its nodes.
  std::size_t size() const;
  /// Whether its form alone makes it an integer wherever its variables are.
  bool is_whole() const;
};

Syntax make_number(const Rational& value, SourceRange range);
/// The range of the result spans those of the operands, of which there is at least one.
Syntax make_syntax(Syntax::Form form, std::vector<Syntax> operands);
Syntax make_syntax(Syntax::Form form, Syntax operand);
Syntax make_syntax(Syntax::Form form, Syntax first, Syntax second);

}  // namespace jugada
