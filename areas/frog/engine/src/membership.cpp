#include "membership.hpp"

#include <algorithm>

namespace jugada::frog {

Membership::Membership(const Places& places, std::size_t dimension, Budget& budget)
    : listed_dimension_(places.points.empty() ? 0 : places.points.front().size()),
      listed_(listed_dimension_, budget),
      budget_(budget) {
  if (places.region) {
    add(cells_of(*places.region, {dimension}, budget));
  }
  for (const Vector& point : places.points) {
    listed_.insert(lattice::to_row(point));
  }
}

Membership::Membership(const Cells& cells, Budget& budget) : listed_(0, budget), budget_(budget) { add(cells); }

void Membership::add(const Cells& cells) {
  for (const Cell& cell : cells) {
    Test& test = tests_.emplace_back(Test{{0, cell.polyhedron.dimension}, {}, cell.curves});
    for (const lattice::Inequality& side : cell.polyhedron.sides) {
      test.normals.append(lattice::to_row(side.coefficients));
      test.least.emplace_back(Int(-side.constant));
    }
  }
}

bool Membership::contains(lattice::RowView point) const {
  if (listed_dimension_ > 0) {
    return listed_.contains(point.first(listed_dimension_));
  }
  budget_.spend(4 * tests_.size());
  return std::ranges::any_of(tests_, [&](const Test& test) {
    for (std::size_t side = 0; side < test.least.size(); ++side) {
      if (lattice::dot(test.normals[side], point) < test.least[side]) {
        return false;
      }
    }
    return std::ranges::all_of(test.curves, [&](const lattice::Curve& curve) {
      budget_.spend(8 * curve.terms.size());
      return curve.at(point, budget_) >= 0;
    });
  });
}

}  // namespace jugada::frog
