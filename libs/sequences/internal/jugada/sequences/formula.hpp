#pragma once

/// Finds the shortest description of a sequence: a guess from its first values, or a certainty if the sequence is known
/// to obey some linear recurrence.
///
///     guess_numbers({1, 1}, {1, 3, 7, 15, 31, 63}, budget);  // 2^n - 1, for n >= 1

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "jugada/core/budget.hpp"
#include "jugada/core/int.hpp"
#include "jugada/rules/rule.hpp"

namespace jugada::sequences {

/// No recurrence of a higher order is looked for.
inline constexpr std::size_t kHighestOrder = 40;

using Values = std::span<const Rational>;

/// Holds the values of n at which a sequence is known. The step is positive.
struct Progression {
  Int first;
  Int step = 1;

  Int at(std::size_t index) const { return first + step * to_int(static_cast<std::int64_t>(index)); }
  Progression from(std::size_t index) const { return {at(index), step}; }
};

/// Holds the coefficients of 1, n, n² and so on. The last is not zero.
using Polynomial = std::vector<Rational>;

/// Represents C(top, bottom), or top! if it has no bottom, raised to `exponent`.
struct Binomial {
  Polynomial top;
  std::optional<Polynomial> bottom;
  int exponent = 1;
};

/// Represents numerator / denominator · base^exponent, times its binomials.
struct Term {
  Polynomial numerator;
  Polynomial denominator{1};
  Rational base = 1;
  Polynomial exponent;
  std::vector<Binomial> binomials;
};

/// Gives the value where n leaves one of `remainders` on division by the formula's modulus.
struct Case {
  std::vector<Int> remainders;
  std::vector<Term> sum;

  /// Requires a sum that is a constant.
  Rational constant() const { return sum.empty() ? Rational() : sum[0].numerator[0]; }
};

/// Holds the n for which (scale·n + shift) / divisor is an integer of that kind.
struct NumberSet {
  rules::Op kind = rules::Op::is_power;
  Int base;  // Only `is_power` has one.
  Int scale = 1;
  Int shift;
  Int divisor = 1;
};

/// Says that each value is the sum of `coefficients[i]` times the value i + 1 places before it.
struct Recurrence {
  std::vector<Rational> coefficients;  // The last is not zero.
  std::vector<Rational> first_values;  // There is one for each coefficient.
};

struct Formula {
  enum class Kind : std::uint8_t {
    constant,
    period,
    polynomial,
    quasi_polynomial,
    ratio,
    power,
    binomial,
    recurrence,
    set
  };

  Kind kind = Kind::recurrence;
  Progression domain;  // The formula holds from `domain.first` on, which may be later than the sequence starts.
  Int modulus = 1;     // For a period it is the period, measured in n.
  /// The last case has the most remainders. There are none for a recurrence, or for a period too long to spell out.
  std::vector<Case> cases;
  bool is_rounded_down = false;
  std::optional<NumberSet> set;  // With it there are two cases: its members, and the other numbers.
  std::optional<Recurrence> recurrence;
};

/// The guesses return nothing unless a description fits all the values from some place on, and predicts several that
/// did not go into it. They take time linear in the size of the values.
std::optional<Formula> guess_numbers(const Progression& domain, Values values, Budget& budget);
/// Looks only for a period, which is all that remainders have.
std::optional<Formula> guess_period(const Progression& domain, Values values);
/// Looks for a period or a set, in values that only name things, such as winners.
std::optional<Formula> guess_labels(const Progression& domain, Values labels, Budget& budget);

/// Returns how many values `prove` needs.
std::size_t values_for_proof(std::size_t order);
/// Requires the first values of a sequence that obeys some linear recurrence of this order, whose last coefficients may
/// be zero. The formula holds forever, and has a recurrence unless it is a period or a constant. Returns nothing if the
/// shortest recurrence is too long.
std::optional<Formula> prove(const Progression& domain, Values values, std::size_t order, Budget& budget);

}  // namespace jugada::sequences
