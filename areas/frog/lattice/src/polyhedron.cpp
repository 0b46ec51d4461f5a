#include "jugada/lattice/polyhedron.hpp"

#include <algorithm>
#include <utility>

#include "jugada/core/contract.hpp"
#include "jugada/lattice/cone.hpp"

namespace jugada::lattice {
namespace {

/// By duality, the greatest form·p is the least constant of a sum of sides whose coefficients come to -form.
/// The last coordinate is n.
LinearSolution solve_dual(const Polyhedron& polyhedron, RowView target, Budget& budget) {
  Matrix normals(polyhedron.sides.size() + 1, polyhedron.dimension + 1);
  Row constants(normals.rows());
  for (std::size_t row = 0; row < polyhedron.sides.size(); ++row) {
    const Inequality& side = polyhedron.sides[row];
    expects(side.coefficients.size() <= polyhedron.dimension, "coefficients.size() == dimension");
    std::ranges::transform(side.coefficients, normals[row].begin(), [](const Int& entry) { return FastInt(entry); });
    normals[row].back() = FastInt(side.slope);
    constants[row] = FastInt(side.constant);
  }
  normals[polyhedron.sides.size()].back() = 1;
  return minimize(normals, constants, target, budget);
}

}  // namespace

void Polyhedron::cut(Inequality side) {
  Int divisor = abs(side.slope);
  for (const Int& coefficient : side.coefficients) {
    divisor = gcd(divisor, coefficient);
  }
  if (divisor == 0 && side.constant >= 0) {
    return;
  }
  if (divisor > 1) {
    std::ranges::for_each(side.coefficients, [&](Int& coefficient) { coefficient /= divisor; });
    side.slope /= divisor;
    side.constant = floor_div(side.constant, divisor);
  }
  const auto parallel = std::ranges::find_if(sides, [&](const Inequality& other) {
    return other.coefficients == side.coefficients && other.slope == side.slope;
  });
  if (parallel == sides.end()) {
    sides.push_back(std::move(side));
  } else if (side.constant < parallel->constant) {
    parallel->constant = side.constant;
  }
}

void Polyhedron::cut(const Vector& form, const Interval& values) {
  cut({form, -values.low});
  cut({negated(form), values.high});
}

bool Polyhedron::is_empty(Budget& budget) const {
  return solve_dual(*this, Row(dimension + 1), budget).status == LinearSolution::Status::unbounded;
}

std::optional<Int> Polyhedron::highest(const Vector& form, Budget& budget) const {
  expects(form.size() == dimension, "form.size() == dimension");
  Row target = to_row(negated(form));
  target.emplace_back();
  const LinearSolution dual = solve_dual(*this, target, budget);
  if (dual.status != LinearSolution::Status::optimal) {
    return std::nullopt;
  }
  return (dot(dual.prices, target) / dual.scale).exact();
}

std::optional<Interval> Polyhedron::range_of(const Vector& form, Budget& budget) const {
  const std::optional<Int> high = highest(form, budget);
  const std::optional<Int> depth = high ? highest(negated(form), budget) : std::nullopt;
  return depth ? std::optional(Interval{-*depth, *high}) : std::nullopt;
}

Polyhedron in_basis(const Polyhedron& polyhedron, const Vector& origin, const std::vector<Vector>& basis) {
  Polyhedron result{basis.size()};
  for (const Inequality& side : polyhedron.sides) {
    Vector normal(basis.size());
    std::ranges::transform(basis, normal.begin(), [&](const Vector& v) { return dot(side.coefficients, v); });
    result.cut({std::move(normal), side.constant + dot(side.coefficients, origin), side.slope});
  }
  return result;
}

}  // namespace jugada::lattice
