#include "point_walk.hpp"

#include <algorithm>
#include <bit>
#include <limits>

#include "jugada/core/random.hpp"

namespace jugada::lattice {
namespace {

/// A side that follows from others may be left out of a shadow, which then only prunes less.
constexpr std::size_t kMostSidesOfShadow = 200;

/// Holds a side, with its constant first.
struct Bound {
  Row row;
  std::uint64_t sources = 0;  // It is a sum of these sides of the polytope, by their places modulo 64.
};

/// Returns a basis, the longest vector first, in the norm that divides each side by its range on the polytope.
Matrix fitted_basis(const Sides& sides, std::span<const SimpleVertex> vertices, Budget& budget) {
  const std::size_t dimension = sides.normals.columns();
  Row ranges(sides.constants.size(), 1);
  for (const auto& [frame, apex] : vertices) {
    budget.spend(ranges.size() * dimension);
    for (std::size_t side = 0; side < ranges.size(); ++side) {
      ranges[side] = std::max(ranges[side], dot(apex, sides.normals[side]) / frame.index + sides.constants[side]);
    }
  }
  const FastInt widest = 4 * std::ranges::max(ranges);
  Matrix rows(dimension, dimension + ranges.size());
  for (std::size_t axis = 0; axis < dimension; ++axis) {
    rows[axis][axis] = 1;
    for (std::size_t side = 0; side < ranges.size(); ++side) {
      rows[axis][dimension + side] = sides.normals[side][axis] * (widest / ranges[side]);
    }
  }
  shorten(rows, budget);
  Matrix basis(0, dimension);
  for (std::size_t axis = dimension; axis-- > 0;) {
    basis.append(rows[axis].first(dimension));
  }
  return basis;
}

/// Returns the sides of the shadow without that coordinate, which is the last in use, by Fourier and Motzkin's sums.
/// One made of more sources than there are coordinates gone, plus one, follows from the others.
std::vector<Bound> shadow_of(const std::vector<Bound>& bounds, std::size_t column, int gone, Budget& budget) {
  std::vector<Bound> shadow;
  for (const Bound& lower : bounds) {
    budget.spend(bounds.size());
    if (lower.row[column] == 0) {
      shadow.push_back(lower);
    }
    for (auto upper = bounds.begin(); lower.row[column] > 0 && upper != bounds.end(); ++upper) {
      if (upper->row[column] < 0 && std::popcount(lower.sources | upper->sources) <= gone + 1) {
        budget.spend(32 * column);
        Bound& sum = shadow.emplace_back(Bound{Row(column), lower.sources | upper->sources});
        add_multiple(sum.row, -upper->row[column], lower.row);
        add_multiple(sum.row, lower.row[column], upper->row);
        sum.row[0] /= std::max<FastInt>(1, make_primitive(std::span(sum.row).subspan(1)));
      }
    }
  }
  std::ranges::stable_sort(shadow, {}, [](const Bound& bound) { return std::popcount(bound.sources); });
  return shadow;
}

/// Requires a positive divisor.
std::int64_t rounded_down(std::int64_t number, std::int64_t divisor) {
  return divisor == 1 ? number : number / divisor - (number % divisor < 0 ? 1 : 0);
}

}  // namespace

std::optional<PointWalk> PointWalk::plan(const Sides& sides, std::span<const SimpleVertex> vertices, Budget& budget) {
  const std::size_t dimension = sides.normals.columns();
  const Matrix basis = fitted_basis(sides, vertices, budget);
  Row origin = vertices.front().apex;
  std::ranges::for_each(origin, [&](FastInt& entry) { entry /= vertices.front().frame.index; });
  Polyhedron moved{dimension};
  std::vector<Bound> bounds;
  for (std::size_t side = 0; side < sides.constants.size(); ++side) {
    Row row = basis.times(sides.normals[side]);
    const FastInt constant = sides.constants[side] + dot(origin, sides.normals[side]);
    moved.sides.push_back({to_vector(row), constant.exact()});
    row.insert(row.begin(), constant);
    bounds.push_back({std::move(row), std::uint64_t{1} << side % 64});
  }
  std::vector<Interval> box;
  FastInt farthest = 1;
  for (std::size_t axis = 0; axis < dimension; ++axis) {
    const Interval& range = box.emplace_back(moved.range_of(unit_vector(dimension, axis), budget).value());
    farthest = std::max({farthest, abs(FastInt(range.low)) + 1, abs(FastInt(range.high)) + 1});
  }

  PointWalk walk;
  walk.levels_.resize(dimension);
  walk.point_.resize(dimension);
  // Returns false if the side's values might not fit.
  const auto add = [&](std::size_t axis, RowView row) {
    FastInt size = abs(row[0]);
    std::ranges::for_each(row.subspan(1, axis + 1),
                          [&](const FastInt& entry) { size.add_product(abs(entry), farthest); });
    if (!(2 * size).is_word()) {
      return false;
    }
    std::ranges::transform(row.first(axis + 2), std::back_inserter(walk.levels_[axis].rows), &FastInt::word);
    walk.levels_[axis].values.emplace_back();
    return true;
  };
  const auto add_last = [&](std::size_t axis, int sign, const Int& constant) {
    Row row(axis + 2);
    row.front() = FastInt(constant);
    row.back() = sign;
    return add(axis, row);
  };
  for (std::size_t axis = dimension; axis-- > 0;) {
    if (!add_last(axis, 1, -box[axis].low) || !add_last(axis, -1, box[axis].high)) {
      return std::nullopt;
    }
    for (const auto& [row, sources] : bounds) {
      if (row[axis + 1] != 0 && !add(axis, row) && std::has_single_bit(sources)) {
        return std::nullopt;
      }
    }
    // The box is the shadow on the first coordinate.
    bounds = axis == 0 ? bounds : shadow_of(bounds, axis + 1, static_cast<int>(dimension - axis), budget);
    const auto own =
        std::ranges::count_if(bounds, [](const Bound& bound) { return std::has_single_bit(bound.sources); });
    bounds.resize(std::min(bounds.size(), own + (axis <= 1 ? 0 : kMostSidesOfShadow)));
  }
  return walk;
}

void PointWalk::put_in(std::size_t axis, std::size_t known) {
  const std::int64_t* row = levels_[axis].rows.data();
  for (std::int64_t& value : levels_[axis].values) {
    value = row[0];
    for (std::size_t earlier = 0; earlier < known; ++earlier) {
      value += row[earlier + 1] * point_[earlier];
    }
    row += axis + 2;
  }
}

/// Requires the values with all the coordinates put in but this one and the one before.
std::pair<std::int64_t, std::int64_t> PointWalk::range_of(std::size_t axis) const {
  std::int64_t low = std::numeric_limits<std::int64_t>::min();
  std::int64_t high = std::numeric_limits<std::int64_t>::max();
  const std::int64_t before = axis == 0 ? 0 : point_[axis - 1];
  const std::int64_t* row = levels_[axis].rows.data() + axis;
  for (const std::int64_t known : levels_[axis].values) {
    const std::int64_t value = known + row[0] * before;
    if (row[1] > 0) {
      low = std::max(low, -rounded_down(value, row[1]));
    } else {
      high = std::min(high, rounded_down(value, -row[1]));
    }
    row += axis + 2;
  }
  return {low, high};
}

void PointWalk::walk(std::size_t axis, FastInt& total, Budget& budget) {
  const auto [low, high] = range_of(axis);
  budget.spend(levels_[axis].values.size());
  if (axis + 1 == levels_.size()) {
    total += std::max<std::int64_t>(0, high - low + 1);
  } else if (low <= high) {
    put_in(axis + 1, axis);
    for (point_[axis] = low; point_[axis] <= high; ++point_[axis]) {
      walk(axis + 1, total, budget);
    }
  }
}

double PointWalk::cost() {
  constexpr int kDescents = 32;
  Random random(1);
  double sum = 0;
  for (int descent = 0; descent < kDescents; ++descent) {
    double nodes = 1;
    for (std::size_t axis = 0; axis < levels_.size() && nodes > 0; ++axis) {
      put_in(axis, axis == 0 ? 0 : axis - 1);
      sum += nodes * static_cast<double>(levels_[axis].values.size());
      const auto [low, high] = range_of(axis);
      const std::int64_t length = std::max<std::int64_t>(0, high - low + 1);
      nodes *= static_cast<double>(length);
      point_[axis] = length == 0 ? 0 : low + static_cast<std::int64_t>(random.next() % length);
    }
  }
  return sum / kDescents;
}

Int PointWalk::count(Budget& budget) {
  FastInt total;
  put_in(0, 0);
  walk(0, total, budget);
  return total.exact();
}

}  // namespace jugada::lattice
