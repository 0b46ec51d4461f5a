#include "equations.hpp"

#include <algorithm>

namespace jugada::lattice {

void solve_equations(Polyhedron& polyhedron, Row& origin, Matrix& directions, Budget& budget) {
  const auto is_equation = [&](const Inequality& side) {
    return !is_zero(side.coefficients) && std::ranges::any_of(polyhedron.sides, [&](const Inequality& other) {
      return other.constant == -side.constant && other.coefficients == negated(side.coefficients);
    });
  };
  for (auto side = polyhedron.sides.begin();
       (side = std::ranges::find_if(polyhedron.sides, is_equation)) != polyhedron.sides.end();) {
    // The normal is primitive, so the Hermite form of (normal | identity) has a first row on which it is 1, and others
    // on which it is 0.
    std::vector<Vector> rows;
    for (const Int& coefficient : side->coefficients) {
      rows.push_back(unit_vector(polyhedron.dimension + 1, rows.size() + 1));
      rows.back().front() = coefficient;
    }
    rows = Lattice(rows, polyhedron.dimension + 1, budget).basis();
    std::ranges::for_each(rows, [](Vector& row) { row.erase(row.begin()); });
    Vector solution(polyhedron.dimension);
    add_multiple(solution, -side->constant, rows.front());
    rows.erase(rows.begin());
    rows = Lattice(rows, polyhedron.dimension, budget).short_basis(budget);

    const Matrix axes = directions.transposed();
    add_multiple(origin, 1, axes.times(to_row(solution)));
    directions = Matrix(0, origin.size());
    std::ranges::for_each(rows, [&](const Vector& row) { directions.append(axes.times(to_row(row))); });
    polyhedron = in_basis(polyhedron, solution, rows);
  }
}

}  // namespace jugada::lattice
