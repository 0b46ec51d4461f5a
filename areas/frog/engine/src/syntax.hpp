#pragma once

/// A region as it was read, before any algebra: it can be shown back to the reader, or lowered to an `Expression`.

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "jugada/core/message.hpp"
#include "jugada/core/tokens.hpp"
#include "jugada/frog/region.hpp"

namespace jugada::frog {

struct Syntax {
  // clang-format off
  enum class Form : std::uint8_t {
    // Numbers. A term that is subtracted is an `opposite`, and a divisor a `reciprocal`.
    number, variable, parameter, sum, product, opposite, reciprocal, power, remainder,
    absolute, maximum, minimum, floor, ceiling, root,
    // Sides of a comparison that are no numbers: `(x, y)`, `±3`, and after "in" the integers or a union of intervals.
    tuple, either_sign, integers, intervals,
    // Conditions. A chain has a sign between each two operands, and a congruence has its modulus as the third.
    chain, congruence, all, any, negation,
  };
  // clang-format on

  Form form = Form::all;
  std::vector<Syntax> operands;
  SourceRange range;
  /// Those of a chain; one for each end of `intervals`, which are its operands; or `>` for the positive `integers`.
  std::vector<Sign> signs;
  Rational value;        // Of a number.
  std::size_t axis = 0;  // Of a variable.

  bool is_condition() const { return form >= Form::chain; }
  /// One bit for each axis that it names.
  unsigned axes() const;
  /// The number of its nodes.
  std::size_t size() const;
  /// Whether its form alone makes it an integer at every integer point.
  bool is_whole() const;
};

/// Its range spans those of the operands, of which there is at least one.
Syntax make_syntax(Syntax::Form form, std::vector<Syntax> operands);
Syntax make_syntax(Syntax::Form form, Syntax operand);
Syntax make_syntax(Syntax::Form form, Syntax first, Syntax second);

/// Throws an `InputError`, placed in `text`, unless the syntax is a condition.
void require_condition(const Syntax& syntax, std::string_view text);

/// These two throw `InputError`, placed in `text`, or `LimitReached`. The result of the first is a condition.
Syntax parse_syntax(std::string_view text);
Expression lower(const Syntax& condition, std::string_view text);

/// With every bracket that the reading depends on. A long one is cut.
Message condition_text(const Syntax& condition, const std::vector<std::string>& names);

}  // namespace jugada::frog
