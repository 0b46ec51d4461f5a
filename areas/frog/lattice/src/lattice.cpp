#include "jugada/lattice/lattice.hpp"

#include <algorithm>
#include <utility>

#include "jugada/core/contract.hpp"
#include "jugada/lattice/matrix.hpp"

namespace jugada::lattice {
namespace {

std::uint64_t cost_of(const Int& number) { return 32 + bit_length(number) / 16; }

}  // namespace

Int total_of(const Combination& combination) {
  Int total = 0;
  std::ranges::for_each(combination, [&](const auto& term) { total += term.second; });
  return total;
}

bool Congruence::holds_for(const Vector& point) const {
  const Int value = dot(coefficients, point);
  return modulus == 0 ? value == 0 : value % modulus == 0;
}

Lattice::Lattice(const std::vector<Vector>& generators, std::size_t dimension, Budget& budget) : dimension_(dimension) {
  for (std::size_t index = 0; index < generators.size(); ++index) {
    budget.spend(32 * dimension * (1 + basis_.size()));
    if (!is_zero(reduce(generators[index]))) {
      insert(generators[index], {{index, 1}}, budget);
    }
  }
}

void Lattice::add_row(std::size_t row, const Int& times, Vector& vector, Combination& recipe) const {
  if (times == 0) {
    return;
  }
  add_multiple(vector, times, basis_[row]);
  for (const auto& [generator, count] : recipes_[row]) {
    recipe[generator] += times * count;
  }
}

void Lattice::insert(Vector vector, Combination recipe, Budget& budget) {
  for (std::size_t row = 0; !is_zero(vector); ++row) {
    const std::size_t column = lead(vector);
    if (row == basis_.size() || column < lead(basis_[row])) {
      basis_.insert(basis_.begin() + static_cast<std::ptrdiff_t>(row), std::move(vector));
      recipes_.insert(recipes_.begin() + static_cast<std::ptrdiff_t>(row), std::move(recipe));
      break;
    }
    // Euclid's algorithm on the two leading entries leaves their gcd in the row, and 0 in the vector.
    while (column == lead(basis_[row]) && vector[column] != 0) {
      budget.spend(cost_of(vector[column]));
      add_row(row, -(vector[column] / basis_[row][column]), vector, recipe);
      if (vector[column] != 0) {
        std::swap(vector, basis_[row]);
        std::swap(recipe, recipes_[row]);
      }
    }
  }
  for (std::size_t row = 0; row < basis_.size(); ++row) {
    const std::size_t column = lead(basis_[row]);
    if (basis_[row][column] < 0) {
      basis_[row] = negated(basis_[row]);
      std::ranges::for_each(recipes_[row], [](auto& term) { term.second = -term.second; });
    }
    for (std::size_t above = 0; above < row; ++above) {
      add_row(row, -floor_div(basis_[above][column], basis_[row][column]), basis_[above], recipes_[above]);
    }
  }
}

Vector Lattice::reduce(Vector point) const {
  expects(point.size() == dimension_, "point.size() == dimension");
  for (const Vector& row : basis_) {
    const std::size_t column = lead(row);
    add_multiple(point, -floor_div(point[column], row[column]), row);
  }
  return point;
}

std::optional<Combination> Lattice::express(Vector point) const {
  expects(point.size() == dimension_, "point.size() == dimension");
  Vector rest = negated(std::move(point));
  Combination recipe;
  for (std::size_t row = 0; row < basis_.size(); ++row) {
    const std::size_t column = lead(basis_[row]);
    add_row(row, -(rest[column] / basis_[row][column]), rest, recipe);
  }
  return is_zero(rest) ? std::optional(recipe) : std::nullopt;
}

std::vector<Vector> Lattice::short_basis(Budget& budget) const {
  Matrix rows(basis_, dimension_);
  shorten(rows, budget);
  std::vector<Vector> vectors = rows.to_vectors();
  std::ranges::transform(vectors, vectors.begin(), with_positive_lead);
  std::ranges::sort(vectors);
  return vectors;
}

}  // namespace jugada::lattice
