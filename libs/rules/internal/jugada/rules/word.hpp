#pragma once

/// Searches and compiled rules work on machine words of 63 bits and a sign. -2^63 is none, so negation is always safe.

#include <cstdint>
#include <limits>
#include <span>
#include <vector>

#include "jugada/core/budget.hpp"
#include "jugada/core/int.hpp"

namespace jugada {

using Word = std::int64_t;
using Words = std::span<const Word>;

inline constexpr Word kLargestWord = std::numeric_limits<Word>::max();

/// These return whether the result fits.
inline bool checked_add(Word a, Word b, Word& sum) {
  return !__builtin_add_overflow(a, b, &sum) && sum >= -kLargestWord;
}
inline bool checked_multiply(Word a, Word b, Word& product) {
  return !__builtin_mul_overflow(a, b, &product) && product >= -kLargestWord;
}
/// Requires exponent >= 0.
bool checked_power(Word base, Word exponent, Word& power);

/// Both round down, and require divisor != 0.
inline Word floor_quotient(Word dividend, Word divisor) {
  return dividend / divisor - (dividend % divisor != 0 && (dividend < 0) != (divisor < 0) ? 1 : 0);
}
inline Word floor_remainder(Word dividend, Word divisor) {
  const Word rest = dividend % divisor;
  return rest != 0 && (rest < 0) != (divisor < 0) ? rest + divisor : rest;
}

inline bool divides(Word divisor, Word number) { return divisor == 0 ? number == 0 : number % divisor == 0; }

/// Rounds down. Requires number >= 0.
Word square_root(Word number);
/// Rounds towards zero.
Word cube_root(Word number);
bool is_prime(Word number);
/// Bit d is set when d is a decimal digit of |number|.
unsigned digit_set(Word number);
/// Lists the positive divisors, in ascending order; none unless number >= 1. It uses trial division, up to the second
/// largest prime factor.
void list_divisors(Word number, std::vector<Word>& divisors, Budget& budget);

/// Returns a count or a size as an exact number. Requires count < 2^63.
inline Int exactly(std::uint64_t count) { return to_int(static_cast<Word>(count)); }

/// Throws `LimitReached`: the answer depends on a number past 63 bits.
[[noreturn]] void throw_too_large();

}  // namespace jugada
