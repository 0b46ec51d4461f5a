#pragma once

/// Reads numbers as people type them. Every command and option has this one grammar, which docs/command-line.md gives.

#include <cstddef>
#include <string_view>
#include <vector>

#include "jugada/core/budget.hpp"
#include "jugada/core/error.hpp"
#include "jugada/core/int.hpp"

namespace jugada {

/// A number with more digits than this, typed or met on the way to a typed value, is `LimitReached`.
inline constexpr std::size_t kMostDigits = 100'000;

/// Reads a constant expression: `1,000`, `2.5e6`, `10^9 + 7`, `\frac{10^{3}}{8}`. An `InputError` is placed in `text`.
Rational parse_rational(std::string_view text);
/// Reads likewise the part `range` of `text`, whose value has to be an integer.
Int parse_integer(std::string_view text, SourceRange range);
Int parse_integer(std::string_view text);

/// Reads a list of integers >= 0, as number_list.hpp describes it. Its commas are `Commas::doubtful`.
std::vector<Int> parse_naturals(std::string_view text, Budget& budget);

/// Reads the decimal literal (`12`, `0.5`, `1_000`, `2.5e-3`) at `offset`, which moves past it. Requires one there.
Rational read_decimal(std::string_view text, std::size_t& offset);

/// Throws `LimitReached` if the numerator or the denominator has more than `kMostDigits` digits.
void check_digits(const Rational& value);

/// Returns base^exponent, which is refused before it is computed if it is far too long.
/// Requires base != 0 or exponent >= 0.
Rational checked_power(const Rational& base, const Int& exponent);

}  // namespace jugada
