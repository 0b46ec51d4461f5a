#include "corner.hpp"

#include <algorithm>
#include <array>

namespace jugada::lattice {
namespace {

/// Holds the Bernoulli numbers, which are the series of x / (e^x - 1), times `kToddScales.back()`.
constexpr auto kBernoulli = std::to_array<std::int64_t>({27720, -13860, 4620, 0, -924, 0, 660, 0, -924, 0, 2100});
/// Entry k is lcm(1, ..., k + 1), which makes integers of the coefficients, up to degree k, of any product of such
/// series at integer multiples of τ.
constexpr auto kToddScales = std::to_array<std::int64_t>({1, 2, 6, 12, 60, 60, 420, 840, 2520, 2520, 27720});

/// Returns the product of speed·τ / (e^(speed·τ) - 1) over the speeds, times `scale`.
Series todd_series(const Row& speeds, std::int64_t scale) {
  Series product(speeds.size() + 1);
  product[0] = scale;
  Series factor(product.size());
  for (const FastInt& speed : speeds) {
    FastInt power = 1;
    for (std::size_t degree = 0; degree < factor.size(); ++degree, power *= speed) {
      factor[degree] = power * (kBernoulli.at(degree) * scale / kToddScales.back());
    }
    Series next(product.size());
    add_product(next, product, factor);
    std::ranges::for_each(next, [&](FastInt& entry) { entry /= scale; });
    product = std::move(next);
  }
  return product;
}

FastInt product_of(const Row& factors) {
  FastInt product = 1;
  std::ranges::for_each(factors, [&](const FastInt& factor) { product *= factor; });
  return product;
}

}  // namespace

void add_product(Series& sum, const Series& a, const Series& b) {
  for (std::int64_t degree = 0; degree < std::ssize(sum); ++degree) {
    std::int64_t binomial = 1;
    for (std::int64_t part = 0; part <= degree; binomial = binomial * (degree - part) / (part + 1), ++part) {
      sum[degree].add_product(a[part] * binomial, b[degree - part]);
    }
  }
}

void shift(Series& series, const FastInt& amount) {
  for (std::size_t done = 1; done < series.size(); ++done) {
    for (std::size_t degree = series.size() - 1; degree >= done; --degree) {
      series[degree].add_product(amount, series[degree - 1]);
    }
  }
}

Corner::Corner(const Frame& frame, Budget& budget, Reservation& memory)
    : frame_(frame), cones_(unimodular_cones(frame, budget, memory)) {}

bool Corner::admits(RowView direction) const {
  const auto is_oblique = [&](const Frame& frame) {
    for (std::size_t edge = 0; edge < frame.edges.rows(); ++edge) {
      if (dot(frame.edges[edge], direction) == 0) {
        return false;
      }
    }
    return true;
  };
  return is_oblique(frame_) && std::ranges::all_of(cones_, is_oblique, &SignedFrame::frame);
}

void Corner::look_along(RowView direction) {
  // The function is also a finite sum over the product of 1 - e^(speed·τ) for the cone's own edges, so these speeds
  // and the scale clear its denominators.
  const std::int64_t scale = kToddScales.at(direction.size());
  const FastInt own_speeds = product_of(frame_.edges.times(direction));
  denominator_ = own_speeds * (direction.size() % 2 == 0 ? scale : -scale);
  for (const auto& [cone, sign] : cones_) {
    Term& term = terms_.emplace_back(Term{.speeds = cone.edges.times(direction)});
    term.todd = todd_series(term.speeds, scale);
    term.divisor = product_of(term.speeds) * sign;
    const FastInt weight = own_speeds * std::ssize(cones_);
    std::ranges::for_each(term.todd, [&](FastInt& entry) { entry *= weight; });
  }
}

const Series& Corner::series(const Row& numerators, Budget& budget, Reservation& memory) {
  const auto [entry, is_new] = known_.try_emplace(numerators, numerators.size() + 1);
  Series& sum = entry->second;
  if (!is_new) {
    return sum;
  }
  const std::uint64_t bytes = sum.size() * (64 + denominator_.heap_bytes());
  memory.grow(128 + 2 * bytes);
  Series moved;
  for (std::size_t index = 0; index < cones_.size(); ++index) {
    budget.spend(bytes);
    const Term& term = terms_[index];
    // The first integer point of a unimodular cone has each normal's value rounded up.
    FastInt first;
    for (std::size_t edge = 0; edge < numerators.size(); ++edge) {
      const FastInt value = dot(cones_[index].frame.normals[edge], numerators);
      first.add_product((value + frame_.index - 1) / frame_.index, term.speeds[edge]);
    }
    moved = term.todd;
    shift(moved, first);
    for (std::size_t degree = 0; degree < sum.size(); ++degree) {
      sum[degree] += moved[degree] /= term.divisor;
    }
  }
  // The exact sum is a multiple of the number of cones, and each term lost less than 1 by rounding down. So there is
  // no need for a common denominator, which would be as long as all the divisors together.
  std::ranges::for_each(sum, [&](FastInt& value) { (value += std::ssize(cones_) - 1) /= std::ssize(cones_); });
  return sum;
}

}  // namespace jugada::lattice
