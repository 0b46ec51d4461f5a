#include "polynomial.hpp"

#include <algorithm>
#include <iterator>

#include "jugada/core/error.hpp"
#include "jugada/core/number.hpp"
#include "jugada/lattice/counting.hpp"
#include "jugada/messages/frog.hpp"

namespace jugada::frog {
namespace {

constexpr std::size_t kMostTerms = 2000;
constexpr std::size_t kHighestDegree = 1000;

}  // namespace

void Polynomial::add(const Monomial& monomial, const Rational& coefficient) {
  Rational& sum = terms_[monomial];
  sum += coefficient;
  if (sum == 0) {
    terms_.erase(monomial);
  }
}

Polynomial Polynomial::plus(int times, const Polynomial& other) const {
  Polynomial sum = *this;
  for (const auto& [monomial, coefficient] : other.terms_) {
    sum.add(monomial, times * coefficient);
  }
  return sum;
}

Polynomial Polynomial::times(const Polynomial& other, Budget& budget) const {
  Polynomial product;
  for (const auto& [left, left_coefficient] : terms_) {
    for (const auto& [right, right_coefficient] : other.terms_) {
      Monomial monomial;
      std::ranges::merge(left, right, std::back_inserter(monomial));
      const Rational coefficient = left_coefficient * right_coefficient;
      check_digits(coefficient);
      budget.spend(128 + monomial.size() + bit_length(coefficient.get_num()) / 8);
      product.add(monomial, coefficient);
      if (product.terms_.size() > kMostTerms || monomial.size() > kHighestDegree) {
        throw LimitReached(Limit::size, messages::frog::long_polynomial(kMostTerms, kHighestDegree));
      }
    }
  }
  return product;
}

std::optional<Int> Polynomial::largest_in(const lattice::Polyhedron& polyhedron, Budget& budget) const {
  if (std::ranges::any_of(polyhedron.sides, [](const lattice::Inequality& side) { return side.slope != 0; })) {
    return std::nullopt;
  }
  Rational total = 0;
  for (const auto& [monomial, coefficient] : terms_) {
    Rational term = abs(coefficient);
    for (const std::uint8_t axis : monomial) {
      const std::optional<lattice::Interval> values =
          axis == kParameter ? std::nullopt
                             : polyhedron.range_of(lattice::unit_vector(polyhedron.dimension, axis), budget);
      if (!values) {
        return std::nullopt;
      }
      term *= std::max<Int>(abs(values->low), abs(values->high));
      check_digits(term);
    }
    total += term;
  }
  return round_up(total);
}

Polynomial Polynomial::as_condition(bool is_strict) const {
  Int scale = 1;
  for (const auto& [monomial, coefficient] : terms_) {
    scale = lcm(scale, coefficient.get_den());
  }
  Polynomial whole = *this;
  for (auto& [monomial, coefficient] : whole.terms_) {
    coefficient *= scale;
  }
  whole.add({}, is_strict ? -1 : 0);
  return whole;
}

void Polynomial::cut(lattice::Cell& cell) const {
  if (std::ranges::any_of(terms_, [](const auto& term) { return term.first.size() > 1; })) {
    lattice::Curve curve;
    for (const auto& [monomial, coefficient] : terms_) {
      curve.terms.push_back({FastInt(coefficient.get_num()), monomial});
    }
    cell.cut(std::move(curve));
    return;
  }
  lattice::Inequality side{lattice::Vector(cell.polyhedron.dimension)};
  for (const auto& [monomial, coefficient] : terms_) {
    if (monomial.empty()) {
      side.constant = coefficient.get_num();
    } else {
      (monomial[0] == kParameter ? side.slope : side.coefficients.at(monomial[0])) = coefficient.get_num();
    }
  }
  cell.polyhedron.cut(std::move(side));
}

}  // namespace jugada::frog
