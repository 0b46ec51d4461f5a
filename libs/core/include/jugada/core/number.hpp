#pragma once

/// Numbers as people type them.

#include <cstddef>
#include <string_view>
#include <vector>

#include "jugada/core/budget.hpp"
#include "jugada/core/int.hpp"
#include "jugada/core/source.hpp"

namespace jugada {

/// A number with more digits than this, typed or met on the way to a typed value, is `LimitReached`.
inline constexpr std::size_t kMostDigits = 100'000;

/// Reads the part `range` of `text` as an integer: decimal digits, or a constant expression with no spaces or brackets
/// (`1_000_000`, `1e18`, `2^64-1`, `3*10**5`). A fraction or a leading zero is an `InputError`, placed in `text`.
Int parse_integer(std::string_view text, SourceRange range);
Int parse_integer(std::string_view text);

/// Reads integers >= 0, separated by white space or commas.
std::vector<Int> parse_naturals(std::string_view text, Budget& budget);

/// Reads the decimal literal (`12`, `0.5`, `1_000`, `2.5e-3`) at `offset`, which moves past it. Requires a digit there.
Rational read_decimal(std::string_view text, std::size_t& offset);

/// Throws `LimitReached` if the numerator or the denominator has more than `kMostDigits` digits.
void check_digits(const Rational& value);

/// base^exponent, refused before it is computed if it is far too long. Requires base != 0 or exponent >= 0.
Rational checked_power(const Rational& base, const Int& exponent);

}  // namespace jugada
