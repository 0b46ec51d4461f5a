#include "counting/sums.hpp"

#include <bit>
#include <utility>
#include <vector>

#include "jugada/core/error.hpp"
#include "jugada/core/number.hpp"
#include "jugada/core/storage.hpp"
#include "jugada/messages/games.hpp"
#include "walsh.hpp"
#include "word.hpp"

namespace jugada::games {
namespace {

/// Returns C(n + k - 1, k) modulo `modulus` for each k up to `last`, the multisets of k out of n members. The primes
/// that the modulus shares with the denominators are counted apart, and what is left of those can be inverted.
std::vector<Int> multisets_modulo(const Int& n, std::uint32_t last, const Int& modulus, Budget& budget) {
  struct Prime {
    std::uint32_t value;
    std::int64_t exponent = 0;
  };
  std::vector<Prime> primes;
  Int rest = modulus;
  for (std::uint32_t divisor = 2; divisor <= last && rest > 1; ++divisor) {
    budget.spend(1 + bit_length(rest) / 256);
    if (rest % divisor == 0) {
      primes.push_back({divisor});
      mpz_remove(rest.get_mpz_t(), rest.get_mpz_t(), Int(divisor).get_mpz_t());
    }
  }
  std::vector<Int> counts(last + 1);
  counts[0] = 1;
  Int unit = 1;
  Int power;
  for (std::uint32_t k = 1; k <= last && n > 0; ++k) {
    budget.spend((1 + primes.size()) * (64 + bit_length(modulus)));
    Int above = n + k - 1;
    Int below = k;
    counts[k] = 1;
    for (Prime& prime : primes) {
      const Int value = prime.value;
      prime.exponent += static_cast<std::int64_t>(mpz_remove(above.get_mpz_t(), above.get_mpz_t(), value.get_mpz_t()));
      prime.exponent -= static_cast<std::int64_t>(mpz_remove(below.get_mpz_t(), below.get_mpz_t(), value.get_mpz_t()));
      mpz_powm(power.get_mpz_t(), value.get_mpz_t(), to_int(prime.exponent).get_mpz_t(), modulus.get_mpz_t());
      counts[k] = counts[k] * power % modulus;
    }
    unit = unit * above * *inverse_mod(below, modulus) % modulus;
    counts[k] = counts[k] * unit % modulus;
  }
  return counts;
}

/// Returns the coefficient of x^k in (1 - x)^-plus (1 + x)^-minus, in time linear in k.
Int signed_multisets_modulo(const Int& plus, const Int& minus, std::uint32_t k, const Int& modulus, Budget& budget) {
  Reservation memory(budget);
  memory.grow(std::uint64_t{k} * (128 + bit_length(modulus) / 2));
  const std::vector<Int> of_plus = multisets_modulo(plus, k, modulus, budget);
  const std::vector<Int> of_minus = multisets_modulo(minus, k, modulus, budget);
  Int total;
  for (std::uint32_t negative = 0; negative <= k; ++negative) {
    total += (negative % 2 == 0 ? 1 : -1) * of_minus[negative] * of_plus[k - negative];
  }
  return total;
}

/// GMP's own cannot be stopped, and with long numbers would outlast any timeout; those are squared a bit at a time.
Int power_modulo(const Int& base, const Int& exponent, const Int& modulus, Budget& budget) {
  constexpr std::uint64_t kMostWorkAtOnce = 1 << 22;
  Int power = 1;
  if (const std::uint64_t work = std::uint64_t{bit_length(exponent)} * (1 + bit_length(modulus) / 8);
      work <= kMostWorkAtOnce) {
    budget.spend(work);
    mpz_powm(power.get_mpz_t(), base.get_mpz_t(), exponent.get_mpz_t(), modulus.get_mpz_t());
    return power;
  }
  for (std::size_t bit = bit_length(exponent); bit-- > 0;) {
    budget.spend(16 + bit_length(modulus) / 8);
    power *= power;
    if (test_bit(exponent, bit)) {
      power *= base;
    }
    power %= modulus;
  }
  return floor_mod(power, modulus);
}

/// Returns the sums of K members, each counted with the product of its members' signs, which total `signs`. It is
/// right modulo `modulus`, unless that is 0.
Int signed_sums(const Int& members, const Int& signs, const CountQuestion& question, const Int& modulus,
                Budget& budget) {
  if (!question.is_unordered) {
    Int power = modulus == 0 ? jugada::checked_power(Rational(signs), question.heaps).get_num()
                             : power_modulo(signs, question.heaps, modulus, budget);
    budget.spend(256 + bit_length(power) / 8);
    return power;
  }
  // With a members of sign +1 and b of sign -1 it is the coefficient of x^K in f = (1 - x)^-a (1 + x)^-b.
  if (modulus != 0) {
    // A larger K is refused for its memory, like this one.
    const auto k = static_cast<std::uint32_t>(std::min(question.heaps, exactly(Resources::kMostStates)).get_ui());
    return signed_multisets_modulo((members + signs) / 2, (members - signs) / 2, k, modulus, budget);
  }
  // From (1 - x^2) f' = (a - b + (a + b) x) f, each coefficient follows from the two before.
  Int previous = 0;
  Int current = 1;
  Int next;
  for (Int k = 0; k < question.heaps; ++k) {
    budget.spend(32 + bit_length(current) / 64 * (1 + bit_length(members) / 64));
    next = signs * current + (members + k - 1) * previous;
    mpz_divexact(next.get_mpz_t(), next.get_mpz_t(), Int(k + 1).get_mpz_t());
    std::swap(previous, current);
    std::swap(current, next);
    if (bit_length(current) > 3 * kMostDigits) {
      check_digits(Rational(current));
    }
  }
  return current;
}

template <typename Number, typename Convert>
void add_characters(Spectrum& spectrum, const std::vector<std::pair<std::size_t, const Int*>>& cells, std::size_t rank,
                    Convert convert, Budget& budget) {
  Storage storage(budget);
  std::vector<Number> totals;
  storage.resize(totals, std::uint64_t{1} << rank);
  for (const auto& [cell, members] : cells) {
    totals[cell] = convert(*members);
  }
  budget.spend(totals.size() * rank);
  walsh_transform(totals);
  std::map<Number, Word> characters;
  for (const Number& total : totals) {
    budget.spend(8);
    ++characters[total];
  }
  for (const auto& [total, count] : characters) {
    if constexpr (std::is_same_v<Number, Int>) {
      spectrum.characters[total] = to_int(count);
    } else {
      spectrum.characters[to_int(total)] = to_int(count);
    }
  }
}

}  // namespace

Spectrum spectrum_of(const Histogram& histogram, Resources& resources) {
  Spectrum spectrum;
  std::vector<std::uint64_t> basis;
  std::vector<std::pair<std::size_t, const Int*>> cells;  // Holds each value's coordinates in that basis.
  for (const auto& [value, members] : histogram) {
    spectrum.members += members;
    std::uint64_t rest = value;
    std::size_t cell = 0;
    for (std::size_t index = 0; rest != 0; ++index) {
      if (index == basis.size()) {
        resources.allow(std::uint64_t{2} << index);
        basis.push_back(rest);
      }
      if ((rest & std::bit_floor(basis[index])) != 0) {
        rest ^= basis[index];
        cell |= std::size_t{1} << index;
      }
    }
    cells.emplace_back(cell, &members);
  }
  if (to_int64(spectrum.members)) {
    add_characters<Word>(
        spectrum, cells, basis.size(), [](const Int& count) { return *to_int64(count); }, resources.budget);
  } else {
    add_characters<Int>(
        spectrum, cells, basis.size(), [](const Int& count) { return count; }, resources.budget);
  }
  return spectrum;
}

Spectrum spectrum_of_range(const Int& first, const Int& last, Budget& budget) {
  const Int end = last + 1;
  const std::size_t bits = bit_length(end);
  Spectrum spectrum{.members = end - first, .characters = {{end - first, 1}}};
  Reservation memory(budget);
  // If a character's lowest bit is j, its signs cancel over each 2^(j+1) values. Their total below x is a triangle wave
  // in x, times the character of the bits of x above j.
  for (mp_bitcnt_t lowest = 0; lowest < bits; ++lowest) {
    budget.spend(256 + bits);
    memory.grow(bits);
    const Int cycle = Int(2) << lowest;
    const auto wave = [&](const Int& x) { return std::min<Int>(x % cycle, cycle - x % cycle); };
    const Int high_first = first / cycle;
    const Int high_end = end / cycle;
    // The characters of the higher bits give each possible pair of signs equally often.
    std::vector<std::pair<int, int>> signs;
    for (const int at_first : {1, -1}) {
      for (const int at_end : {1, -1}) {
        if ((at_first == 1 || high_first != 0) && (at_end == 1 || high_end != 0) &&
            (at_first == at_end || high_first != high_end)) {
          signs.emplace_back(at_first, at_end);
        }
      }
    }
    for (const auto& [at_first, at_end] : signs) {
      spectrum.characters[at_end * wave(end) - at_first * wave(first)] +=
          (Int(1) << static_cast<unsigned>(bits - 1 - lowest)) / exactly(signs.size());
    }
  }
  return spectrum;
}

Int count_sums(const Int& members, const CountQuestion& question, Budget& budget) {
  return signed_sums(members, members, question, question.modulus.value_or(0), budget);
}

Int count_zero_sums(const Spectrum& spectrum, const CountQuestion& question, Budget& budget) {
  Int characters;
  for (const auto& [signs, count] : spectrum.characters) {
    characters += count;
  }
  // The modulus may be even, so it is widened until after the division.
  const Int modulus = question.modulus.value_or(0) * characters;
  Int total;
  for (const auto& [signs, count] : spectrum.characters) {
    total += count * signed_sums(spectrum.members, signs, question, modulus, budget);
  }
  return total / characters;
}

void each_sum(std::size_t members, std::size_t size, const CountQuestion& question, Resources& resources,
              const std::function<void(std::span<const std::size_t> chosen, const Int& orders)>& visit) {
  resources.allow(to_int64(question.heaps).value_or(kLargestWord));
  Reservation memory(resources.budget);
  memory.grow(std::uint64_t{136} * question.heaps.get_ui() * std::max<std::size_t>(size, 1));
  std::vector<std::size_t> chosen(question.heaps.get_ui());
  while (true) {
    Int orders = 1;
    for (std::size_t index = 0, repeats = 0; index < chosen.size(); ++index) {
      resources.budget.spend(64 + bit_length(orders) / 64);
      repeats = index > 0 && chosen[index] == chosen[index - 1] ? repeats + 1 : 1;
      orders = question.is_unordered ? orders : Int(orders * exactly(index + 1) / exactly(repeats));
    }
    visit(chosen, orders);
    const auto full = std::ranges::find(chosen, members - 1);
    if (full == chosen.begin()) {
      return;
    }
    std::fill(full - 1, chosen.end(), *(full - 1) + 1);
  }
}

}  // namespace jugada::games
