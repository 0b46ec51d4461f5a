#include "jugada/rules/word.hpp"

#include <algorithm>
#include <cmath>

#include "jugada/core/error.hpp"
#include "jugada/messages/rules.hpp"

namespace jugada {

bool checked_power(Word base, Word exponent, Word& power) {
  if (std::abs(base) <= 1 && exponent > 2) {
    exponent = 2 - exponent % 2;
  }
  // Any other base overflows within 63 steps.
  for (power = 1; exponent > 0; --exponent) {
    if (!checked_multiply(power, base, power)) {
      return false;
    }
  }
  return true;
}

Word square_root(Word number) {
  // The estimate is off by one at most, and below 2^32 - 1, so these squares fit 64 bits.
  const auto target = static_cast<std::uint64_t>(number);
  auto root = static_cast<std::uint64_t>(std::sqrt(static_cast<double>(number)));
  root -= root * root > target ? 1 : 0;
  root += (root + 1) * (root + 1) <= target ? 1 : 0;
  return static_cast<Word>(root);
}

Word cube_root(Word number) {
  const auto target = static_cast<std::uint64_t>(std::abs(number));
  auto root = static_cast<std::uint64_t>(std::llround(std::cbrt(static_cast<double>(target))));
  root -= root * root * root > target ? 1 : 0;
  return static_cast<Word>(root) * (number < 0 ? -1 : 1);
}

bool is_prime(Word number) {
  constexpr Word kTrialLimit = 1 << 22;
  if (number < 5 || number % 2 == 0 || number % 3 == 0) {
    return number == 2 || number == 3;
  }
  if (number >= kTrialLimit) {
    // GMP runs the Baillie-PSW test, which no composite below 2^64 passes.
    return mpz_probab_prime_p(to_int(number).get_mpz_t(), 24) != 0;
  }
  const auto small = static_cast<std::uint32_t>(number);
  for (std::uint32_t divisor = 5; divisor * divisor <= small; divisor += 6) {
    if (small % divisor == 0 || small % (divisor + 2) == 0) {
      return false;
    }
  }
  return true;
}

unsigned digit_set(Word number) {
  unsigned digits = number == 0 ? 1 : 0;
  for (; number != 0; number /= 10) {
    digits |= 1U << std::abs(number % 10);
  }
  return digits;
}

void list_divisors(Word number, std::vector<Word>& divisors, Budget& budget) {
  constexpr Word kWorthATest = 1 << 24;
  divisors.assign(number >= 1 ? 1 : 0, 1);
  for (Word prime = 2; number > 1;) {
    const Word last = number > kWorthATest && is_prime(number) ? 0 : square_root(number);
    for (; prime <= last && number % prime != 0; prime += prime == 2 ? 1 : 2) {
      budget.spend();
    }
    prime = prime > last ? number : prime;
    const std::size_t coprime = divisors.size();
    for (; number % prime == 0; number /= prime) {
      for (std::size_t done = 0; done < coprime; ++done) {
        divisors.push_back(divisors[divisors.size() - coprime] * prime);
      }
    }
  }
  budget.spend(divisors.size());
  std::ranges::sort(divisors);
}

void throw_too_large() { throw LimitReached(Limit::size, messages::rules::past_63_bits()); }

}  // namespace jugada
