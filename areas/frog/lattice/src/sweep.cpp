#include "sweep.hpp"

#include <algorithm>
#include <numeric>

#include "ellipse.hpp"
#include "equations.hpp"
#include "jugada/core/error.hpp"
#include "jugada/lattice/lattice.hpp"
#include "jugada/messages/frog_lattice.hpp"

namespace jugada::lattice {
namespace {

constexpr std::int64_t kMostRows = 300'000'000;
constexpr std::int64_t kWidestHull = 10'000'000'000'000;
constexpr int kColumnsWorthWalking = 64;

[[noreturn]] void refuse(std::int64_t rows) {
  throw LimitReached(Limit::size, messages::frog_lattice::wide_curve(rows));
}

/// The other coordinates keep their places.
Polyhedron with_coordinate(Polyhedron polyhedron, std::size_t axis, const Int& value) {
  for (Inequality& side : polyhedron.sides) {
    side.constant += std::exchange(side.coefficients[axis], 0) * value;
  }
  return polyhedron;
}

}  // namespace

Sweep::Sweep(const System& system, RowView offset, const std::vector<Curve>& curves, Budget& budget)
    : curves_(curves), budget_(budget), origin_(offset.begin(), offset.end()), directions_(0, offset.size()) {
  Polyhedron whole = system.at(offset);
  Matrix directions = system.directions;
  solve_equations(whole, origin_, directions, budget);
  const std::size_t dimension = std::max<std::size_t>(directions.rows(), 2);
  whole.dimension = dimension;
  std::ranges::for_each(whole.sides, [&](Inequality& side) { side.coefficients.resize(dimension); });
  for (std::size_t axis = directions.rows(); axis < dimension; ++axis) {
    whole.cut(unit_vector(dimension, axis), {0, 0});
  }
  if (whole.is_empty(budget)) {
    return;
  }
  std::vector<std::pair<Int, std::size_t>> by_width;
  for (std::size_t axis = 0; axis < dimension; ++axis) {
    by_width.emplace_back(whole.range_of(unit_vector(dimension, axis), budget).value().length(), axis);
  }
  std::ranges::sort(by_width);
  polyhedron_ = whole;
  for (const auto& [width, axis] : by_width) {
    for (std::size_t side = 0; side < whole.sides.size(); ++side) {
      polyhedron_.sides[side].coefficients[widths_.size()] = whole.sides[side].coefficients[axis];
    }
    directions_.append(axis < directions.rows() ? RowView(directions[axis]) : Row(offset.size()));
    widths_.push_back(width);
  }
}

Int Sweep::count() {
  if (std::optional<Int> total = count_by_hull()) {
    return *total;
  }
  FastInt total;
  visit([&](RowView /*origin*/, RowView /*step*/, const Run& run) {
    total += run.last - run.first + 1;
    return true;
  });
  return total.exact();
}

std::optional<Int> Sweep::count_by_hull() {
  if (widths_.size() != 2 || widths_[0] <= kColumnsWorthWalking) {
    return std::nullopt;
  }
  std::vector<Conic> conics;
  for (const Curve& curve : curves_) {
    if (curve.degree() != 2) {
      return std::nullopt;
    }
    const auto at = [&](int x, int y) {
      Row point = origin_;
      add_multiple(point, x, directions_[0]);
      add_multiple(point, y, directions_[1]);
      return (-curve.at(point, budget_)).exact();
    };
    const Int centre = at(0, 0);
    conics.push_back({at(1, 0) + at(-1, 0) - 2 * centre, 2 * (at(1, 1) - at(1, 0) - at(0, 1) + centre),
                      at(0, 1) + at(0, -1) - 2 * centre, at(1, 0) - at(-1, 0), at(0, 1) - at(0, -1), 2 * centre});
  }
  if (widths_[0] > to_int(kWidestHull)) {
    refuse(kWidestHull);
  }
  return count_in_ellipses(Polygon(polyhedron_), conics, budget_);
}

void Sweep::visit(const Visit& take) {
  if (widths_.empty()) {
    return;
  }
  if (!curves_.empty() &&
      std::accumulate(widths_.begin(), widths_.end() - 1, Int(1), std::multiplies<Int>()) > to_int(kMostRows)) {
    refuse(kMostRows);
  }
  sweep(polyhedron_, 0, origin_, take);
}

/// The coordinates before `axis` are fixed: they are in `origin`, and no side of `part` has them.
bool Sweep::sweep(const Polyhedron& part, std::size_t axis, const Row& origin, const Visit& take) {
  const Vector form = unit_vector(part.dimension, axis);
  // What is left to count has one coordinate for each of those that are not fixed.
  Family rest{.offsets = Matrix(1, part.dimension)};
  for (std::size_t free = axis; free < part.dimension; ++free) {
    rest.lines.push_back(unit_vector(part.dimension, free));
  }
  std::vector<Interval> pending;
  if (!part.is_empty(budget_)) {
    pending.push_back(part.range_of(form, budget_).value());
  }
  while (!pending.empty()) {
    const Interval values = std::move(pending.back());
    pending.pop_back();
    if (curves_.empty() && values.length() > kColumnsWorthWalking) {
      Cell stretch{part};
      stretch.polyhedron.cut(form, values);
      if (count_points(rest, stretch, budget_) != 0) {
        const Int middle = floor_div(values.low + values.high, 2);
        pending.insert(pending.end(), {{middle + 1, values.high}, {values.low, middle}});
      }
    } else if (axis + 2 == part.dimension) {
      if (!sweep_plane(part, values, origin, take)) {
        return false;
      }
    } else {
      for (Int value = values.low; value <= values.high; ++value) {
        Row moved = origin;
        add_multiple(moved, FastInt(value), directions_[axis]);
        if (!sweep(with_coordinate(part, axis, value), axis + 1, moved, take)) {
          return false;
        }
      }
    }
  }
  return true;
}

bool Sweep::sweep_plane(const Polyhedron& part, const Interval& columns, Row origin, const Visit& take) {
  const std::size_t axis = part.dimension - 2;
  struct Side {
    FastInt across;
    FastInt along;
    FastInt value;  // It is taken at the origin of the row.
  };
  std::vector<Side> floors;
  std::vector<Side> roofs;
  for (const Inequality& side : part.sides) {
    if (const Int& along = side.coefficients.back(); along != 0) {
      (along > 0 ? floors : roofs)
          .push_back({FastInt(side.coefficients[axis]), abs(FastInt(along)),
                      FastInt(Int(side.coefficients[axis] * columns.low + side.constant))});
    }
  }
  // Returns how far the row goes before the nearest of these sides, which then move on to the next row.
  const auto reach = [](std::vector<Side>& sides) {
    FastInt nearest = sides.front().value / sides.front().along;
    for (Side& side : sides) {
      nearest = std::min(nearest, side.along == 1 ? side.value : side.value / side.along);
      side.value += side.across;
    }
    return nearest;
  };
  add_multiple(origin, FastInt(columns.low), directions_[axis]);
  for (FastInt left(columns.length()); left > 0; left -= 1, add_multiple(origin, 1, directions_[axis])) {
    budget_.spend(32 + origin.front().heap_bytes());
    if (Run range{-reach(floors), reach(roofs)}; range.first <= range.last && !visit_row(origin, range, take)) {
      return false;
    }
  }
  return true;
}

bool Sweep::visit_row(RowView origin, Run range, const Visit& take) {
  const RowView step = directions_[directions_.rows() - 1];
  runs_.clear();
  runs_.push_back(std::move(range));
  for (const Curve& curve : curves_) {
    curve.differences(origin, step, differences_, budget_);
    const std::uint64_t size = differences_.size();
    budget_.spend(size * (curve.terms.size() + size * size) * (1 + differences_.back().heap_bytes()));
    narrowed_.clear();
    std::ranges::for_each(runs_, [&](const Run& run) { add_runs(differences_, run, narrowed_, budget_); });
    runs_.swap(narrowed_);
  }
  return std::ranges::all_of(runs_, [&](const Run& run) { return take(origin, step, run); });
}

}  // namespace jugada::lattice
