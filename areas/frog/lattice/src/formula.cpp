#include <algorithm>
#include <deque>
#include <numeric>
#include <ranges>

#include "counter.hpp"
#include "jugada/core/error.hpp"
#include "jugada/lattice/counting.hpp"
#include "jugada/messages/frog_lattice.hpp"
#include "unbounded.hpp"

namespace jugada::lattice {
namespace {

namespace say = messages::frog_lattice;
using Polynomial = std::vector<Rational>;
using Polynomials = std::vector<Polynomial>;

void add_scaled(Polynomial& sum, const Rational& times, const Polynomial& other) {
  sum.resize(std::max(sum.size(), other.size()));
  for (std::size_t power = 0; power < other.size(); ++power) {
    sum[power] += times * other[power];
  }
  while (!sum.empty() && sum.back() == 0) {
    sum.pop_back();
  }
}

/// Moves the mean over each class modulo period / prime to the part of that shorter period.
void split_off(std::size_t period, std::size_t prime, PeriodicSum& sum) {
  const std::size_t shorter = period / prime;
  const Rational share = fraction(1, to_int(static_cast<std::int64_t>(prime)));
  Polynomials& part = sum[period];
  Polynomials& rest = sum[shorter];
  rest.resize(shorter);
  for (std::size_t first = 0; first < shorter; ++first) {
    Polynomial mean;
    for (std::size_t residue = first; residue < period; residue += shorter) {
      add_scaled(mean, share, part[residue]);
    }
    for (std::size_t residue = first; residue < period; residue += shorter) {
      add_scaled(part[residue], -1, mean);
    }
    add_scaled(rest[first], 1, mean);
  }
}

/// After `split_off` for each prime, a part holds only the frequencies whose exact period is its own. Those of
/// different parts cannot cancel, so the least period is the lcm of the parts that are left.
Polynomials with_least_period(PeriodicSum sum, std::size_t longest, Budget& budget) {
  std::uint64_t least = 1;
  for (auto part = sum.end(); part != sum.begin();) {
    const std::size_t period = (--part)->first;
    for (std::size_t prime = 2, left = period; left > 1; ++prime) {
      if (left % prime == 0) {
        budget.spend(512 * std::uint64_t{period});
        split_off(period, prime, sum);
      }
      while (left % prime == 0) {
        left /= prime;
      }
    }
    if (std::ranges::all_of(part->second, &Polynomial::empty)) {
      part = sum.erase(part);
      continue;
    }
    least = std::lcm(least, period);
    if (least > longest) {
      throw LimitReached(Limit::size, say::long_period(longest));
    }
  }
  Polynomials whole(least);
  for (const auto& [period, polynomials] : sum) {
    budget.spend(256 * least);
    for (std::size_t residue = 0; residue < least; ++residue) {
      add_scaled(whole[residue], 1, polynomials[residue % period]);
    }
  }
  return whole;
}

Polynomials expansion_near(const FastInt& n, std::deque<Counter>& counters, std::size_t longest, Budget& budget) {
  PeriodicSum sum;
  for (Counter& counter : counters) {
    if (!counter.add_expansion(n, 4 * longest, sum)) {
      throw LimitReached(Limit::size, say::long_period(longest));
    }
  }
  return with_least_period(std::move(sum), longest, budget);
}

}  // namespace

Rational Formula::polynomial_at(const Int& n) const {
  Rational value = 0;
  const Int residue = n % to_int(std::ssize(polynomials));
  for (const Rational& coefficient : std::views::reverse(polynomials[residue.get_ui()])) {
    value = value * n + coefficient;
  }
  return value;
}

std::optional<Formula> count_formula(const std::vector<Family>& families, const std::vector<Polyhedron>& polyhedra,
                                     Budget& budget, std::size_t longest) {
  std::deque<Counter> counters;
  std::set<FastInt> changes{0};
  for (const Family& family : families) {
    for (const Polyhedron& polyhedron : polyhedra) {
      const System system(family, polyhedron);
      const Extent extent = extent_of(system, family.offsets, budget);
      if (extent == Extent::endless) {
        return std::nullopt;
      }
      if (extent == Extent::bounded) {
        counters.emplace_back(system, family.offsets, budget).add_changes(changes);
      }
    }
  }
  const auto count_at = [&](const FastInt& n) {
    Int total = 0;
    std::ranges::for_each(counters, [&](Counter& counter) { total += counter.at(n); });
    return total;
  };

  // It holds from the last change on. Below, single values decide; but far out, a whole stretch may agree with it.
  const FastInt latest = static_cast<std::int64_t>(longest);
  FastInt start = *changes.rbegin();
  Formula formula{.polynomials = expansion_near(start, counters, longest, budget)};
  while (start > 0 && count_at(start - 1) == formula.polynomial_at((start - 1).exact())) {
    const FastInt& previous = *std::prev(changes.lower_bound(start));
    const bool skips = start - previous > latest / 100 && changes.contains(start) &&
                       expansion_near(previous, counters, longest, budget) == formula.polynomials;
    start = skips ? previous : start - 1;
  }
  if (start > latest) {
    throw LimitReached(Limit::size, say::late_formula(longest));
  }
  for (FastInt n; n < start; n += 1) {
    formula.initial.push_back(count_at(n));
  }
  return formula;
}

}  // namespace jugada::lattice
