#include "rule_walks/linear.hpp"

#include <algorithm>
#include <map>
#include <numeric>
#include <utility>

#include "jugada/core/error.hpp"
#include "jugada/messages/frog.hpp"

namespace jugada::frog {
namespace {

using rules::Id;
using Numbers = std::vector<Int>;

std::uint64_t fingerprint(const Int& number) {
  return mpz_getlimbn(number.get_mpz_t(), 0) * static_cast<std::uint64_t>(sgn(number));
}

std::vector<Equation::Term> merged_terms(const Equation& equation, const std::vector<Id>& classes) {
  std::map<Id, Int> sums;
  std::ranges::for_each(equation.terms, [&](const Equation::Term& term) { sums[classes[term.to]] += term.weight; });
  std::vector<Equation::Term> terms;
  std::ranges::for_each(sums, [&](const auto& sum) { terms.push_back({sum.first, sum.second}); });
  return terms;
}

void reduce(Int& number, const std::optional<Int>& modulus, Budget& budget) {
  budget.spend(4 + mpz_size(number.get_mpz_t()));
  modulus ? mpz_fdiv_r(number.get_mpz_t(), number.get_mpz_t(), modulus->get_mpz_t())
          : check_answer_bits(bit_length(number));
}

void add_product(Int& sum, const Int& a, const Int& b) { mpz_addmul(sum.get_mpz_t(), a.get_mpz_t(), b.get_mpz_t()); }

/// Returns the shortest recurrence of the terms modulo a prime (Berlekamp and Massey): term n is the sum of
/// `recurrence[i]` times term n - 1 - i.
Numbers shortest_recurrence(const Numbers& terms, const Int& prime, Budget& budget) {
  Numbers current{1};
  Numbers previous{1};
  Int previous_error = 1;
  std::size_t length = 0;
  for (std::size_t at = 0, shift = 1; at < terms.size(); ++at, ++shift) {
    Int error;
    budget.spend(16 * current.size());
    for (std::size_t back = 0; back < current.size() && back <= at; ++back) {
      add_product(error, current[back], terms[at - back]);
    }
    error %= prime;
    if (error == 0) {
      continue;
    }
    const Int factor = floor_mod(-error * inverse_mod(previous_error, prime).value(), prime);
    Numbers next = current;
    next.resize(std::max(next.size(), previous.size() + shift));
    for (std::size_t index = 0; index < previous.size(); ++index) {
      next[index + shift] = (next[index + shift] + factor * previous[index]) % prime;
    }
    if (2 * length <= at) {
      length = at + 1 - length;
      previous = current;
      previous_error = error;
      shift = 0;
    }
    current = std::move(next);
  }
  current.resize(length + 1);
  Numbers recurrence(length);
  std::transform(current.begin() + 1, current.end(), recurrence.begin(),
                 [&](const Int& entry) { return floor_mod(-entry, prime); });
  return recurrence;
}

/// Raises x to the power modulo the recurrence's polynomial, which says how that term is made of the first ones.
Int far_term(const Numbers& terms, const Numbers& recurrence, const Int& index, const Int& prime, Budget& budget) {
  const std::size_t length = recurrence.size();
  Numbers power(length);
  for (std::size_t bit = bit_length(index) + 1; length > 0 && bit-- > 0;) {
    Numbers square(2 * length);
    square[0] = bit == bit_length(index) ? 1 : 0;
    const std::size_t shift = test_bit(index, bit) ? 1 : 0;
    for (std::size_t a = 0; a < length; ++a) {
      budget.spend(16 * length);
      for (std::size_t b = 0; b < length; ++b) {
        add_product(square[a + b + shift], power[a], power[b]);
      }
    }
    for (std::size_t at = square.size(); at-- > 0;) {
      square[at] %= prime;
      for (std::size_t back = 0; at >= length && back < length; ++back) {
        add_product(square[at - 1 - back], square[at], recurrence[back]);
      }
    }
    square.resize(length);
    power = std::move(square);
  }
  return floor_mod(std::inner_product(power.begin(), power.end(), terms.begin(), Int()), prime);
}

Numbers times_vector(const std::vector<Numbers>& matrix, const Numbers& vector, const std::optional<Int>& modulus,
                     Budget& budget) {
  Numbers product(vector.size());
  for (std::size_t row = 0; row < matrix.size(); ++row) {
    for (std::size_t column = 0; column < vector.size(); ++column) {
      budget.spend(4 + mpz_size(vector[column].get_mpz_t()) * 8);
      add_product(product[row], matrix[row][column], vector[column]);
    }
    reduce(product[row], modulus, budget);
  }
  return product;
}

}  // namespace

void check_answer_bits(std::uint64_t bits) {
  constexpr unsigned kMostDigitsInAnswer = 10'000'000;
  constexpr unsigned kMostBits = 33'219'281;
  if (bits > kMostBits) {
    throw LimitReached(Limit::size, messages::frog::answer_too_long(kMostDigitsInAnswer));
  }
}

/// Hashes propose the classes, and the exact sums then confirm them.
void lump(Equations& equations, std::vector<Id>& wanted, Budget& budget) {
  constexpr std::uint64_t kMostWork = 30'000'000;
  const std::size_t size = equations.size();
  std::vector<std::uint64_t> hashes(size);
  std::ranges::transform(equations, hashes.begin(), [](const Equation& equation) {
    return rules::scrambled(rules::scrambled(fingerprint(equation.total)) + fingerprint(equation.constant.get_num())) +
           fingerprint(equation.constant.get_den());
  });
  std::vector<std::uint64_t> distinct;
  for (std::uint64_t work = 0, before = 0;; before = distinct.size()) {
    distinct = hashes;
    std::ranges::sort(distinct);
    distinct.erase(std::unique(distinct.begin(), distinct.end()), distinct.end());
    if (distinct.size() == before) {
      break;
    }
    if (work > kMostWork || 4 * distinct.size() > 3 * size) {
      return;
    }
    std::vector<std::uint64_t> next(size);
    for (std::size_t row = 0; row < size; ++row) {
      next[row] = rules::scrambled(hashes[row] + 1);
      for (const Equation::Term& term : equations[row].terms) {
        next[row] += fingerprint(term.weight) * (rules::scrambled(hashes[term.to] ^ 0x5555) | 1);
      }
      work += 16 + equations[row].terms.size();
    }
    budget.spend(16 * size);
    hashes = std::move(next);
  }
  std::vector<Id> classes(size);
  std::ranges::transform(hashes, classes.begin(), [&](std::uint64_t hash) {
    return static_cast<Id>(std::ranges::lower_bound(distinct, hash) - distinct.begin());
  });
  Equations lumped(distinct.size());
  std::vector<bool> is_set(distinct.size());
  for (std::size_t row = 0; row < size; ++row) {
    budget.spend(64 * equations[row].terms.size());
    Equation merged{equations[row].total, equations[row].constant, merged_terms(equations[row], classes)};
    const Equation& known = lumped[classes[row]];
    const auto is_same = [](const Equation::Term& a, const Equation::Term& b) {
      return a.to == b.to && a.weight == b.weight;
    };
    if (is_set[classes[row]] && (known.total != merged.total || known.constant != merged.constant ||
                                 !std::ranges::equal(known.terms, merged.terms, is_same))) {
      return;
    }
    lumped[classes[row]] = std::move(merged);
    is_set[classes[row]] = true;
  }
  equations = std::move(lumped);
  std::ranges::for_each(wanted, [&](Id& id) { id = classes[id]; });
}

Int iterate(Equations equations, std::vector<Id> wanted, const Int& times, const std::optional<Int>& modulus,
            Budget& budget) {
  lump(equations, wanted, budget);
  const std::size_t size = equations.size();
  Numbers values(size);
  std::ranges::transform(equations, values.begin(),
                         [](const Equation& equation) { return equation.constant.get_num(); });
  const auto answer = [&] {
    Int sum;
    std::ranges::for_each(wanted, [&](Id id) { sum += values[id]; });
    return reduce(sum, modulus, budget), sum;
  };
  const bool has_field = modulus && to_int64(*modulus) && is_prime(*to_int64(*modulus));
  std::size_t terms_in_all = size;
  std::ranges::for_each(equations, [&](const Equation& equation) { terms_in_all += equation.terms.size(); });
  // Squaring costs about size^3 for each bit, and exact numbers are long only in the last few squarings.
  const Int squaring = exactly(size) * exactly(size) * exactly(size) * (modulus ? exactly(bit_length(times)) : Int(64));
  if (has_field || times * exactly(terms_in_all) < squaring) {
    Numbers terms{answer()};
    for (Int done = 0; done < times && (!has_field || terms.size() < 2 * size + 2); ++done) {
      Numbers next(size);
      for (std::size_t row = 0; row < size; ++row) {
        std::ranges::for_each(equations[row].terms, [&](const Equation::Term& term) {
          add_product(next[row], term.weight, values[term.to]);
        });
        reduce(next[row], modulus, budget);
      }
      values = std::move(next);
      terms.resize(has_field ? terms.size() + 1 : 1);
      terms.back() = answer();
    }
    return !has_field || times < exactly(terms.size())
               ? terms.back()
               : far_term(terms, shortest_recurrence(terms, *modulus, budget), times, *modulus, budget);
  }
  Reservation memory(budget);
  memory.grow(std::uint64_t{128} * size * size);
  std::vector<Numbers> power(size, Numbers(size));
  for (std::size_t row = 0; row < size; ++row) {
    std::ranges::for_each(equations[row].terms,
                          [&](const Equation::Term& term) { power[row][term.to] += term.weight; });
  }
  for (std::size_t bit = 0; bit < bit_length(times); ++bit) {
    values = test_bit(times, bit) ? times_vector(power, values, modulus, budget) : values;
    std::vector<Numbers> square(size, Numbers(size));
    for (std::size_t column = 0; column < size && bit + 1 < bit_length(times); ++column) {
      Numbers entries(size);
      std::ranges::transform(power, entries.begin(), [&](const Numbers& row) { return row[column]; });
      entries = times_vector(power, entries, modulus, budget);
      for (std::size_t row = 0; row < size; ++row) {
        memory.grow(modulus ? 0 : bit_length(entries[row]) / 8);
        square[row][column] = std::move(entries[row]);
      }
    }
    power = std::move(square);
  }
  return answer();
}

}  // namespace jugada::frog
