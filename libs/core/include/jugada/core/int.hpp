#pragma once

/// Defines exact numbers. Machine words cross into them only here, because `long` has 32 bits on some targets. Declare
/// results as `Int`, never `auto`: GMP's operators return unevaluated expressions.

#include <gmpxx.h>

#include <cstddef>
#include <cstdint>
#include <optional>

namespace jugada {

using Int = mpz_class;
using Rational = mpq_class;

Int to_int(std::int64_t value);
/// Returns nothing unless |value| < 2^63.
std::optional<std::int64_t> to_int64(const Int& value);

/// `Int`'s own `/` and `%` round towards zero. These require divisor != 0; `floor_mod` has the divisor's sign.
Int floor_div(const Int& dividend, const Int& divisor);
Int ceil_div(const Int& dividend, const Int& divisor);
Int floor_mod(const Int& dividend, const Int& divisor);

/// Returns the fraction in lowest terms. Requires denominator != 0.
Rational fraction(const Int& numerator, const Int& denominator);
Int round_down(const Rational& value);
Int round_up(const Rational& value);

/// Returns the x in [0, modulus) with value * x = 1 (mod modulus), if there is one. Requires modulus >= 1.
std::optional<Int> inverse_mod(const Int& value, const Int& modulus);

/// Returns the number of binary digits of |value|; 0 for zero.
std::size_t bit_length(const Int& value);
bool test_bit(const Int& value, std::size_t bit);

}  // namespace jugada
