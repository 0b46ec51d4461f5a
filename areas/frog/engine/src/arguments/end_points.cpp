#include "arguments/end_points.hpp"

#include <algorithm>
#include <bit>
#include <utility>

#include "arguments/forms.hpp"
#include "jugada/lattice/cone.hpp"

namespace jugada::frog::argument {
namespace {

using lattice::dot;

constexpr std::size_t kMostFactorsTried = 10;
constexpr std::size_t kMostUnknowns = 5;

bool is_progression(const std::vector<Int>& values) {
  const auto breaks = [&](const Int& value, const Int& next) { return next - value != values[1] - values[0]; };
  return values.size() > 1 && std::ranges::adjacent_find(values, breaks) == values.end();
}

bool are_independent(const Points& vectors, Budget& budget) {
  return lattice::Lattice(vectors, vectors.front().size(), budget).basis().size() == vectors.size();
}

/// Independent forms tell the jumps apart, so as many jumps as choices are all the choices.
std::optional<ProductCount> as_product(const Points& jumps, Budget& budget) {
  const std::size_t dimension = jumps.front().size();
  std::vector<ProductCount::Factor> factors;
  for (const Vector& form : small_forms(dimension)) {
    std::vector<Int> values = changes(jumps, form);
    if (is_progression(values) && jumps.size() % values.size() == 0 && factors.size() < kMostFactorsTried) {
      factors.push_back({form, std::move(values)});
    }
  }
  for (unsigned chosen = 1; chosen < 1U << factors.size(); ++chosen) {
    if (static_cast<std::size_t>(std::popcount(chosen)) != dimension) {
      continue;
    }
    ProductCount product{jumps};
    Points forms;
    Int choices = 1;
    for (std::size_t place = 0; place < factors.size(); ++place) {
      if ((chosen >> place & 1) != 0) {
        forms.push_back(product.factors.emplace_back(factors[place]).form);
        choices *= to_int(std::ssize(factors[place].values));
      }
    }
    if (choices == to_int(std::ssize(jumps)) && are_independent(forms, budget)) {
      return product;
    }
  }
  return std::nullopt;
}

std::optional<ProductCount> as_two_products(const Points& jumps, Budget& budget) {
  const auto reversible = std::ranges::find_if(
      jumps, [&](const Vector& jump) { return std::ranges::count(jumps, lattice::negated(jump)) > 0; });
  const std::optional<Vector> colour = find_colouring(jumps);
  std::optional<ProductCount> product = colour && reversible != jumps.end() ? as_product(jumps, budget) : std::nullopt;
  if (product) {
    product->two_colours = {*reversible, *colour};
  }
  return product;
}

/// With the clock, independent jumps make a cone whose every facet measures one of them.
std::optional<MultisetCount> as_multiset(const Points& jumps, Budget& budget) {
  Points clocked;
  std::ranges::for_each(jumps, [&](const Vector& jump) { clocked.push_back(lattice::extended(jump, 1)); });
  if (jumps.size() < 2 || jumps.size() > kMostUnknowns || !are_independent(clocked, budget)) {
    return std::nullopt;
  }
  const Points facets = lattice::dual_cone({clocked, clocked.front().size()}, budget).rays;
  MultisetCount multiset{jumps};
  for (const Vector& jump : clocked) {
    const Vector& facet = *std::ranges::find_if(facets, [&](const Vector& each) { return dot(each, jump) > 0; });
    multiset.times.push_back({dot(facet, jump), {facet.begin(), facet.end() - 1}, facet.back()});
  }
  return multiset;
}

SwapCount as_swap(const Points& jumps, bool adds_rest) {
  const std::vector<Int> values = changes(jumps, {1});
  const Int unit = gcd(Int(values[1] - values[0]), Int(values[2] - values[0]));
  return {adds_rest, values[0], unit, (values[1] - values[0]) / unit, (values[2] - values[0]) / unit};
}

}  // namespace

std::optional<Vector> find_colouring(const Points& jumps) {
  for (const Vector& form : small_forms(jumps.front().size())) {
    if (std::ranges::all_of(jumps, [&](const Vector& jump) { return dot(form, jump) % 2 != 0; })) {
      return form;
    }
  }
  return std::nullopt;
}

std::optional<CountArgument> count_end_points(const Frog& frog, Budget& budget) {
  if (frog.jumps.size() > kMostJumpsChecked && frog.dimension() > 1) {
    return std::nullopt;
  }
  Points jumps = frog.jumps;
  const bool adds_rest = !frog.limit->is_exact && std::ranges::none_of(jumps, lattice::is_zero);
  if (adds_rest) {
    jumps.emplace_back(frog.dimension());
  }
  std::optional<CountArgument> found = as_product(jumps, budget);
  if (!found) {
    found = as_multiset(jumps, budget);
  }
  if (!found && adds_rest) {
    found = as_two_products(frog.jumps, budget);
  }
  if (!found && frog.dimension() == 1 && jumps.size() == 3 && frog.limit->jumps) {
    found = as_swap(jumps, adds_rest);
  }
  return found;
}

}  // namespace jugada::frog::argument
