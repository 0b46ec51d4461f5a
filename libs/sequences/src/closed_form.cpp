/// Solves a recurrence. Every step is exact, so the closed form holds wherever the recurrence does.

#include <algorithm>
#include <map>
#include <string>
#include <utility>

#include "fits.hpp"
#include "jugada/core/number.hpp"
#include "jugada/sequences/notation.hpp"
#include "polynomial.hpp"
#include "recurrence.hpp"

namespace jugada::sequences {
namespace {

using Kind = Formula::Kind;

/// A root r of multiplicity m gives the solutions n^j·r^i for j < m, and the first values pick their coefficients.
std::optional<std::vector<Term>> as_sum_of_powers(const Recurrence& recurrence, const Progression& places) {
  Polynomial characteristic = scaled({recurrence.coefficients.rbegin(), recurrence.coefficients.rend()}, -1);
  characteristic.emplace_back(1);
  std::optional<std::vector<Root>> roots = rational_roots(characteristic);
  if (!roots) {
    return std::nullopt;
  }
  std::ranges::stable_sort(*roots, [](const Root& a, const Root& b) { return abs(a.value) > abs(b.value); });
  std::vector<std::vector<Rational>> rows(recurrence.first_values.size());
  for (const Root& root : *roots) {
    Rational power = 1;
    for (std::size_t row = 0; row < rows.size(); ++row, power *= root.value) {
      Rational entry = power;
      for (std::size_t degree = 0; degree < root.multiplicity; ++degree, entry *= places.at(row)) {
        rows[row].push_back(entry);
      }
    }
  }
  for (std::size_t row = 0; row < rows.size(); ++row) {
    rows[row].push_back(recurrence.first_values[row]);
  }
  const std::vector<Rational> solution = solve_system(std::move(rows)).value();
  Values rest = solution;
  std::vector<Term> sum;
  for (const Root& root : *roots) {
    const Values own = rest.first(root.multiplicity);
    rest = rest.subspan(root.multiplicity);
    std::optional<Term> term = times_power({.numerator = trimmed({own.begin(), own.end()})}, root.value, places);
    if (!term) {
      return std::nullopt;
    }
    sum.insert(sum.end(), term->numerator.empty() ? 0 : 1, *term);
  }
  return sum;
}

Polynomial only_polynomial(const Case& entry) { return entry.sum.empty() ? Polynomial() : entry.sum[0].numerator; }

/// Integers that are one polynomial less constants below 1 are that polynomial, rounded down.
void round_down_if_possible(Formula& formula) {
  std::vector<Polynomial> all(formula.cases.size());
  std::ranges::transform(formula.cases, all.begin(), only_polynomial);
  const auto [least, most] = std::ranges::minmax(all);
  const auto is_alike = [&](const Polynomial& other) {
    return other.size() > 1 && std::ranges::equal(Values(other).subspan(1), Values(all[0]).subspan(1));
  };
  if (std::ranges::all_of(all, is_alike) && most[0] - least[0] < 1) {
    formula.cases = {{.remainders = {0}, .sum = {{.numerator = most}}}};
    formula.modulus = 1;
    formula.is_rounded_down = true;
  }
}

Kind kind_of(const Formula& formula) {
  bool has_variable = false;
  for (const Case& entry : formula.cases) {
    if (std::ranges::any_of(entry.sum, [](const Term& term) { return term.base != 1; })) {
      return Kind::power;
    }
    has_variable = has_variable || only_polynomial(entry).size() > 1;
  }
  if (formula.cases.size() == 1) {
    return has_variable ? Kind::polynomial : Kind::constant;
  }
  return has_variable ? Kind::quasi_polynomial : Kind::period;
}

/// Every `classes`-th value obeys a recurrence of no higher order, whose roots are powers of the first one's.
std::optional<Formula> by_remainders(Formula formula, Values values, std::size_t classes, Budget& budget) {
  const std::size_t order = formula.recurrence->coefficients.size();
  formula.modulus = formula.domain.at(classes) - formula.domain.first;
  for (std::size_t first = 0; first < classes; ++first) {
    std::vector<Rational> own;
    while (own.size() < 2 * order) {
      own.push_back(values[first + classes * own.size()]);
    }
    const Progression places{formula.domain.at(first), formula.modulus};
    const std::optional<Recurrence> recurrence = shortest_recurrence(own, order, budget);
    std::optional<std::vector<Term>> sum = recurrence ? as_sum_of_powers(*recurrence, places) : std::nullopt;
    if (!sum) {
      return std::nullopt;
    }
    formula.cases.push_back({{floor_mod(places.first, places.step)}, std::move(*sum)});
  }
  merge_cases(formula);
  formula.kind = kind_of(formula);
  // The recurrence of a quasi-polynomial has integer coefficients, so its first values decide whether all are integers.
  const auto is_integer = [](const Rational& value) { return value.get_den() == 1; };
  if (formula.kind == Kind::quasi_polynomial && std::ranges::all_of(values, is_integer)) {
    round_down_if_possible(formula);
  }
  return formula;
}

}  // namespace

std::size_t bits_in(const Rational& value) { return bit_length(value.get_num()) + bit_length(value.get_den()); }

std::optional<Term> times_power(Term term, const Rational& ratio, const Progression& places) try {
  constexpr unsigned kHighestRoot = 64;
  if (ratio == 1) {
    return term;
  }
  term.base = ratio;
  Int divisor = places.step;
  for (unsigned degree = 2; degree <= kHighestRoot && degree <= places.step; ++degree) {
    Rational root;
    if (places.step % degree == 0 && (ratio > 0 || degree % 2 == 1) &&
        mpz_root(root.get_num_mpz_t(), ratio.get_num_mpz_t(), degree) != 0 &&
        mpz_root(root.get_den_mpz_t(), ratio.get_den_mpz_t(), degree) != 0) {
      term.base = root;
      divisor = places.step / degree;
    }
  }
  term.exponent = {fraction(-floor_mod(places.first, divisor), divisor), fraction(1, divisor)};
  term.numerator = scaled(std::move(term.numerator), checked_power(term.base, -floor_div(places.first, divisor)));
  return term;
} catch (const LimitReached&) {
  return std::nullopt;
}

std::vector<Term> constant_sum(const Rational& value) {
  return value == 0 ? std::vector<Term>() : std::vector<Term>{{.numerator = {value}}};
}

void merge_cases(Formula& formula) {
  std::map<std::string, std::size_t> places;
  for (Case& entry : std::exchange(formula.cases, {})) {
    const auto [place, is_new] = places.try_emplace(Notation().sum(entry.sum), formula.cases.size());
    if (is_new) {
      formula.cases.push_back(std::move(entry));
    } else {
      formula.cases[place->second].remainders.push_back(entry.remainders[0]);
    }
  }
  std::ranges::for_each(formula.cases, [](Case& entry) { std::ranges::sort(entry.remainders); });
  std::ranges::sort(formula.cases, [](const Case& a, const Case& b) {
    return a.remainders.size() != b.remainders.size() ? a.remainders.size() < b.remainders.size()
                                                      : a.remainders[0] < b.remainders[0];
  });
}

Formula solved(const Recurrence& recurrence, const Progression& domain, std::size_t start, Budget& budget) {
  constexpr std::size_t kHighestSolvedOrder = 16;
  constexpr std::size_t kMostClasses = 12;
  constexpr std::size_t kLongBits = 4096;
  constexpr std::size_t kShortText = 80;
  const Formula plain{.domain = domain.from(start), .recurrence = recurrence};
  const std::size_t order = recurrence.coefficients.size();
  const bool has_long_values =
      std::ranges::any_of(recurrence.first_values, [](const Rational& value) { return bits_in(value) > kLongBits; });
  const std::size_t most_classes = order > kHighestSolvedOrder ? 0 : has_long_values ? 2 : kMostClasses;
  const std::vector<Rational> values = unrolled(recurrence, 2 * order * most_classes, budget);
  Formula best = plain;
  std::size_t least_length = length_of(rule_text(plain, "n"));
  for (const Rational& value : recurrence.first_values) {
    least_length += 4 + std::min(bits_in(value), kShortText) / 3;
  }
  least_length = std::max(least_length, kShortText);
  for (std::size_t classes = 1; classes <= most_classes; ++classes) {
    std::optional<Formula> found = by_remainders(plain, values, classes, budget);
    if (!found) {
      continue;
    }
    // Twice as many classes get rid of a negative base, and read better if its opposite is a base too.
    const auto has_base = [&](const auto& test) {
      return std::ranges::any_of(found->cases,
                                 [&](const Case& entry) { return std::ranges::any_of(entry.sum, test, &Term::base); });
    };
    const bool is_last = !has_base([](const Rational& base) { return base < 0; });
    const bool has_opposites =
        has_base([&](const Rational& base) { return has_base([&](const Rational& other) { return other == -base; }); });
    const std::size_t length = length_of(rule_text(*found, "n"));
    if (length < least_length) {
      least_length = has_opposites ? least_length : length;
      best = std::move(*found);
    }
    if (is_last) {
      break;
    }
  }
  return best;
}

}  // namespace jugada::sequences
