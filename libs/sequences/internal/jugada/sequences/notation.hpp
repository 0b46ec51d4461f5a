#pragma once

/// Writes formulas, with no word of any language.

#include <cstddef>
#include <functional>
#include <string>
#include <vector>

#include "jugada/sequences/formula.hpp"

namespace jugada::sequences {

struct Notation {
  std::string variable = "n";
  /// Chooses the rule language, as in `3*n^2 - 1`, over the way that people write, as in `3n² − 1`.
  bool is_ascii = true;

  std::string number(const Rational& value) const;
  std::string polynomial(const Polynomial& coefficients) const;
  std::string sum(const std::vector<Term>& terms, bool is_rounded_down = false) const;
  /// Writes `a(n)`, or the value so much before it.
  std::string value_before(const Int& distance) const;
  std::string value_at(const Int& place) const;
  /// Writes the right side of the recurrence.
  std::string recurrence(const Recurrence& rule, const Int& step) const;
  /// Writes a member of a set of powers, such as `2^k - 1`, in the variable.
  std::string member(const NumberSet& set) const;
};

/// Writes the value at `variable` in the rule language. `label` writes that of a case, if the values are labels.
std::string rule_text(const Formula& formula, const std::string& variable,
                      const std::function<std::string(const Case&)>& label = {});

/// Counts the characters of an ASCII text, apart from spaces and brackets.
std::size_t length_of(const std::string& text);

}  // namespace jugada::sequences
