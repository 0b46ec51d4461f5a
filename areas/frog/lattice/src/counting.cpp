#include "jugada/lattice/counting.hpp"

#include <algorithm>

#include "counter.hpp"
#include "jugada/core/digit_tally.hpp"
#include "jugada/core/error.hpp"
#include "jugada/lattice/cone.hpp"
#include "jugada/lattice/polygon.hpp"
#include "jugada/messages/frog_lattice.hpp"
#include "polytope.hpp"
#include "sweep.hpp"
#include "unbounded.hpp"

namespace jugada::lattice {
namespace {

/// Requires that there is one.
Vector some_point(const Family& family, const Polyhedron& polyhedron, Budget& budget) {
  std::vector<Vector> points;
  for (Int radius = 0; points.empty(); radius = radius < 1000 ? Int(2 * radius + 1) : Int(radius * radius)) {
    Cell near{polyhedron};
    for (std::size_t axis = 0; axis < polyhedron.dimension; ++axis) {
      near.polyhedron.cut(unit_vector(polyhedron.dimension, axis), {-radius, radius});
    }
    list_points(family, near, 1, points, budget);
  }
  return points.front();
}

/// Returns the edges of the cone of directions in which the system goes on for ever, and their sums in pairs.
std::vector<Row> endless_directions(const System& system, Budget& budget) {
  Cone cone = dual_cone(system.normals, budget);
  for (const Vector& line : cone.lines) {
    cone.rays.insert(cone.rays.end(), {line, negated(line)});
  }
  const Matrix axes = system.directions.transposed();
  std::vector<Row> directions;
  std::ranges::for_each(cone.rays, [&](const Vector& ray) { directions.push_back(axes.times(to_row(ray))); });
  for (std::size_t second = 1; second < cone.rays.size(); ++second) {
    for (std::size_t first = 0; first < second; ++first) {
      Row sum = directions[first];
      add_multiple(sum, 1, directions[second]);
      directions.push_back(std::move(sum));
    }
  }
  std::erase(directions, Row(axes.rows()));
  return directions;
}

/// Moves the point along the step until no curve is ever negative again, if that happens.
bool leaves_curves_behind(const std::vector<Curve>& curves, Row& point, const Row& step, Budget& budget) {
  Row differences;
  for (const Curve& curve : curves) {
    // With no negative difference, it never falls; and far enough, all have the sign of the last that is not 0.
    for (FastInt stride = 1;; stride *= 2) {
      curve.differences(point, step, differences, budget);
      std::erase(differences, 0);
      if (!differences.empty() && differences.back() < 0) {
        return false;
      }
      if (std::ranges::all_of(differences, [](const FastInt& difference) { return difference > 0; })) {
        break;
      }
      add_multiple(point, stride, step);
    }
  }
  return true;
}

/// Requires a polyhedron that is endless on the family.
Ray find_ray(const Family& family, const Cell& cell, Budget& budget) {
  const Row first = to_row(some_point(family, cell.polyhedron, budget));
  for (const Row& direction : endless_directions(System(family, cell.polyhedron), budget)) {
    if (Row point = first; leaves_curves_behind(cell.curves, point, direction, budget)) {
      return {to_vector(point), to_vector(direction)};
    }
  }
  throw LimitReached(Limit::unsupported, messages::frog_lattice::unbounded_curve());
}

}  // namespace

std::optional<Int> count_points(const Family& family, const Cell& cell, Budget& budget) {
  const System system(family, cell.polyhedron);
  if (const Extent extent = extent_of(system, family.offsets, budget); extent != Extent::bounded) {
    if (extent == Extent::endless && !cell.curves.empty()) {
      find_ray(family, cell, budget);
    }
    return extent == Extent::endless ? std::nullopt : std::optional<Int>(0);
  }
  Int total = 0;
  if (!cell.curves.empty()) {
    for (std::size_t row = 0; row < family.offsets.rows(); ++row) {
      total += Sweep(system, family.offsets[row], cell.curves, budget).count();
    }
  } else if (system.dimension() == 2 && family.offsets.rows() == 1) {
    for (const Strip& strip : Polygon(system.at(family.offsets[0])).strips()) {
      total += strip.count(budget);
    }
  } else if (family.offsets.rows() == 1) {
    total = count_polytope(system.at(family.offsets[0]), budget);
  } else {
    total = Counter::count(system, family.offsets, budget);
  }
  return total;
}

void list_points(const Family& family, const Cell& cell, std::size_t most, std::vector<Vector>& points,
                 Budget& budget) {
  const System system(family, cell.polyhedron);
  if (!dual_cone(system.normals, budget).is_origin()) {
    return;
  }
  DigitTally digits;
  const auto take = [&](RowView origin, RowView step, const Run& run) {
    for (FastInt t = run.first; t <= run.last && points.size() < most; t += 1) {
      budget.spend(32 * origin.size());
      Row point(origin.begin(), origin.end());
      add_multiple(point, t, step);
      digits.add(points.emplace_back(to_vector(point)));
    }
    return points.size() < most;
  };
  for (std::size_t row = 0; row < family.offsets.rows() && points.size() < most; ++row) {
    Sweep(system, family.offsets[row], cell.curves, budget).visit(take);
  }
}

std::optional<Ray> endless_ray(const Family& family, const Cell& cell, Budget& budget) {
  if (extent_of(System(family, cell.polyhedron), family.offsets, budget) != Extent::endless) {
    return std::nullopt;
  }
  return find_ray(family, cell, budget);
}

}  // namespace jugada::lattice
