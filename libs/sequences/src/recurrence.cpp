#include "recurrence.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "polynomial.hpp"

namespace jugada::sequences {
namespace {

Int large_prime() { return (Int(1) << 521) - 1; }

std::vector<Int> residues_of(Values values, Budget& budget) {
  const Int prime = large_prime();
  std::vector<Int> residues;
  for (const Rational& value : values) {
    budget.spend(256 + 16 * mpz_size(value.get_num_mpz_t()));
    residues.emplace_back(value.get_num() % prime * inverse_mod(value.get_den() % prime, prime).value_or(0) % prime);
  }
  return residues;
}

/// Returns the fraction with that residue whose two parts have less than half the prime's digits, if there is one.
std::optional<Rational> small_fraction(const Int& residue, const Int& prime) {
  constexpr std::size_t kMostBits = 250;
  std::array<Int, 2> rests{prime, residue};
  std::array<Int, 2> factors{0, 1};
  while (bit_length(rests[1]) > kMostBits) {
    const Int quotient = rests[0] / rests[1];
    rests = {rests[1], rests[0] - quotient * rests[1]};
    factors = {factors[1], factors[0] - quotient * factors[1]};
  }
  return bit_length(factors[1]) > kMostBits ? std::nullopt : std::optional(fraction(rests[1], factors[1]));
}

/// This is the algorithm of Berlekamp and Massey.
std::optional<Coefficients> propose_from_residues(std::span<const Int> residues, std::size_t most, Budget& budget) {
  const Int prime = large_prime();
  std::vector<Int> current{1};
  std::vector<Int> previous{1};
  Int previous_inverse = 1;
  std::size_t length = 0;
  for (std::size_t at = 0, shift = 1; at < residues.size() && length <= most; ++at, ++shift) {
    budget.spend(64 * current.size());
    Int error;
    for (std::size_t back = 0; back < current.size() && back <= at; ++back) {
      error += current[back] * residues[at - back];
    }
    error = floor_mod(error, prime);
    if (error == 0) {
      continue;
    }
    const Int factor = error * previous_inverse % prime;
    std::vector<Int> next = current;
    next.resize(std::max(next.size(), previous.size() + shift));
    for (std::size_t index = 0; index < previous.size(); ++index) {
      next[index + shift] = (next[index + shift] - factor * previous[index]) % prime;
    }
    if (2 * length <= at) {
      length = at + 1 - length;
      previous = current;
      previous_inverse = inverse_mod(error, prime).value_or(0);
      shift = 0;
    }
    current = std::move(next);
  }
  current.resize(length + 1);
  Coefficients coefficients;
  while (coefficients.size() < length) {
    const std::optional<Rational> coefficient =
        length > most ? std::nullopt : small_fraction(floor_mod(-current[coefficients.size() + 1], prime), prime);
    if (!coefficient) {
      return std::nullopt;
    }
    coefficients.push_back(*coefficient);
  }
  return coefficients;
}

/// A recurrence is also a polynomial in the shift one place back, 1 - c₁x - c₂x² - …, which sends the values to zero.
Polynomial as_operator(const Coefficients& coefficients) {
  Polynomial polynomial = scaled(coefficients, -1);
  polynomial.insert(polynomial.begin(), 1);
  return trimmed(std::move(polynomial));
}

Coefficients as_coefficients(const Polynomial& polynomial) {
  return scaled({polynomial.begin() + 1, polynomial.end()}, -1);
}

Polynomial difference_operator(std::size_t lag) {
  Polynomial polynomial(lag + 1);
  polynomial.front() = 1;
  polynomial.back() = -1;
  return polynomial;
}

struct Candidate {
  Polynomial annihilator;
  std::size_t parameters = 0;
};

/// Polynomials and quasi-polynomials have known coefficients, so they need fewer values than other recurrences.
void add_differences(std::vector<Candidate>& candidates, std::size_t most) {
  constexpr std::size_t kLongestLag = 12;
  constexpr std::size_t kHighestPeriodicDegree = 4;
  for (std::size_t lag = 1; lag <= kLongestLag; ++lag) {
    Polynomial plus_a_period = difference_operator(lag);
    Polynomial by_remainder = plus_a_period;
    for (std::size_t degree = 1; degree <= (lag == 1 ? kLongestLag : kHighestPeriodicDegree); ++degree) {
      plus_a_period = product(difference_operator(1), plus_a_period);
      by_remainder = product(difference_operator(lag), by_remainder);
      for (const Polynomial& annihilator : {plus_a_period, by_remainder}) {
        if (annihilator.size() - 1 <= std::min(most, kHighestOrder)) {
          candidates.push_back({annihilator, annihilator.size() - 1});
        }
      }
    }
  }
}

/// Taking differences first spares the coefficients of a constant or linear term, as in 2^n - n. Leaving out the first
/// values spares those that an irregular start would cost.
void add_proposals(std::vector<Candidate>& candidates, std::vector<Int> values, bool is_whole, Budget& budget) {
  constexpr std::size_t kMostSkipped = 3;
  Polynomial taken{1};
  for (std::size_t differences = 0; differences <= (is_whole ? 2 : 0); ++differences) {
    for (std::size_t skipped = 0; skipped <= (is_whole ? kMostSkipped : 0) && skipped + 2 < values.size(); ++skipped) {
      const std::size_t most = std::min(kHighestOrder - differences, (values.size() - skipped - 1) / 2);
      if (const std::optional<Coefficients> found =
              propose_from_residues(std::span(values).subspan(skipped), most, budget)) {
        const Polynomial own = as_operator(*found);
        candidates.push_back({product(own, taken), 2 * (own.size() - 1) + differences});
      }
    }
    for (std::size_t index = 0; index + 1 < values.size(); ++index) {
      values[index] = values[index + 1] - values[index];
    }
    values.resize(std::max<std::size_t>(values.size(), 1) - 1);
    taken = product(taken, difference_operator(1));
  }
}

/// Does what `start_of` does, modulo the prime.
std::size_t likely_start(const Polynomial& annihilator, const std::vector<Int>& residues, Budget& budget) {
  const Int prime = large_prime();
  const Polynomial weights = scaled(annihilator, 1 / content_of(annihilator));
  for (std::size_t end = residues.size(); end >= weights.size(); --end) {
    budget.spend(16 * weights.size());
    Int sum;
    for (std::size_t back = 0; back < weights.size(); ++back) {
      sum += weights[back].get_num() * residues[end - 1 - back];
    }
    if (sum % prime != 0) {
      return end + 1 - weights.size();
    }
  }
  return 0;
}

Recurrence started_at(Coefficients coefficients, Values values, std::size_t start) {
  const Values first = values.subspan(start, coefficients.size());
  return {std::move(coefficients), {first.begin(), first.end()}};
}

}  // namespace

std::optional<Coefficients> propose_recurrence(Values values, std::size_t most, Budget& budget) {
  return propose_from_residues(residues_of(values, budget), most, budget);
}

/// The sums are kept in integers, since reducing each partial sum of long fractions would cost more than all the rest.
std::size_t start_of(const Coefficients& coefficients, Values values, Budget& budget) {
  const std::size_t order = coefficients.size();
  Polynomial weights = as_operator(coefficients);
  weights = scaled(weights, 1 / content_of(weights));
  Int sum;
  Int unit;
  for (std::size_t at = values.size(); at-- > order;) {
    sum = 0;
    unit = 1;
    for (std::size_t back = 0; back < weights.size(); ++back) {
      const Rational& value = values[at - back];
      budget.spend(4 + mpz_size(value.get_num_mpz_t()));
      if (value.get_den() == unit || weights[back] == 0) {
        mpz_addmul(sum.get_mpz_t(), weights[back].get_num_mpz_t(), value.get_num_mpz_t());
        continue;
      }
      const Int common = gcd(unit, value.get_den());
      const Int growth = value.get_den() / common;
      sum = sum * growth + weights[back].get_num() * (unit / common) * value.get_num();
      unit *= growth;
    }
    if (sum != 0) {
      return at + 1 - order;
    }
  }
  return 0;
}

std::vector<Rational> unrolled(const Recurrence& recurrence, std::size_t count, Budget& budget) {
  std::vector<Rational> values = recurrence.first_values;
  while (values.size() < count) {
    Rational next;
    for (std::size_t back = 0; back < recurrence.coefficients.size(); ++back) {
      next += recurrence.coefficients[back] * values[values.size() - 1 - back];
      budget.spend(32 + mpz_size(next.get_num_mpz_t()));
    }
    values.push_back(std::move(next));
  }
  return values;
}

std::optional<Recurrence> shortest_recurrence(Values values, std::size_t order, Budget& budget) {
  std::optional<Coefficients> found = propose_recurrence(values, order, budget);
  if (!found || trimmed(*found) != *found || start_of(*found, values, budget) > 0) {
    return std::nullopt;
  }
  return started_at(std::move(*found), values, 0);
}

/// The candidates come from the last values and compete on their residues, so that only one is run over a long
/// table, or on long numbers.
std::optional<RecurrenceGuess> guess_recurrence(Values values, Budget& budget) {
  const std::vector<Int> window = residues_of(values.last(std::min(values.size(), 2 * kHighestOrder + 8)), budget);
  std::vector<Candidate> candidates;
  add_proposals(candidates, window, window.size() == values.size(), budget);
  add_differences(candidates, window.size() - std::min<std::size_t>(window.size(), 1));
  std::ranges::stable_sort(candidates, {}, &Candidate::parameters);
  const Candidate* best = nullptr;
  std::size_t least_cost = window.size();
  for (const Candidate& candidate : candidates) {
    if (candidate.parameters < least_cost) {
      const std::size_t cost = likely_start(candidate.annihilator, window, budget) + candidate.parameters;
      best = cost < least_cost ? &candidate : best;
      least_cost = std::min(cost, least_cost);
    }
  }
  if (best == nullptr) {
    return std::nullopt;
  }
  const Coefficients coefficients = as_coefficients(best->annihilator);
  const std::size_t start = start_of(coefficients, values, budget);
  const Recurrence recurrence = started_at(coefficients, values, start);
  const std::size_t order = coefficients.size();
  return RecurrenceGuess{
      shortest_recurrence(unrolled(recurrence, 2 * order, budget), order, budget).value_or(recurrence), start,
      best->parameters};
}

}  // namespace jugada::sequences
