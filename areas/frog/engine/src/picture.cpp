#include "jugada/frog/picture.hpp"

#include <algorithm>
#include <cmath>
#include <iterator>
#include <utility>

#include "contract.hpp"
#include "flood.hpp"
#include "jugada/lattice/polygon.hpp"
#include "membership.hpp"
#include "semigroup.hpp"

namespace jugada::frog {
namespace {

using Kind = Expression::Kind;
using lattice::Interval;
using lattice::Polygon;

constexpr int kMostPoints = 3000;
constexpr std::size_t kMostHoles = 2500;
constexpr int kMostPointsInWindow = 40'000;
constexpr int kMostPointsOnLine = 120;
/// The region is outlined on a grid this much finer than the integers, so that its pieces meet with no gap to be seen.
constexpr int kFineness = 1000;
/// A curved cell is drawn as so many rows of so many dots.
constexpr int kRaster = 400;

std::vector<Picture::Place> outline(const Polygon& piece, const Picture& picture) {
  std::vector<Picture::Place> corners;
  Picture::Place sum{};
  for (const auto& [x, y] : piece.corners()) {
    const Picture::Place& corner = corners.emplace_back(picture.place_of(x / kFineness, y / kFineness));
    sum = {sum[0] + corner[0], sum[1] + corner[1]};
  }
  const auto count = static_cast<double>(corners.size());
  std::ranges::sort(corners, {},
                    [&](Picture::Place at) { return std::atan2(at[1] - sum[1] / count, at[0] - sum[0] / count); });
  corners.erase(std::unique(corners.begin(), corners.end()), corners.end());
  return corners;
}

void add_raster(const Cell& cell, const Picture& picture, Picture::Shapes& shapes, Budget& budget) {
  const Membership test({cell}, budget);
  const auto sample = [&](std::size_t axis, int dot) {
    return FastInt(Int(picture.corner[axis] * kFineness + picture.side * kFineness * (2 * dot + 1) / (2 * kRaster)));
  };
  lattice::Row across;
  for (int column = 0; column < kRaster; ++column) {
    across.push_back(sample(0, column));
  }
  for (int row = 0; row < kRaster; ++row) {
    lattice::Row point{0, sample(1, row)};
    for (int column = 0, first = 0; column <= kRaster; ++column) {
      point[0] = across[std::min(column, kRaster - 1)];
      if (column < kRaster && test.contains(point)) {
        continue;
      }
      if (first < column) {
        const auto at = [](int x, int y) {
          return Picture::Place{1.0 * x / kRaster, std::min(1.0, 1.0 * y / kRaster)};
        };
        // Each row overlaps the next, so that no seam shows.
        shapes.push_back({at(first, row), at(column, row), at(column, row + 2), at(first, row + 2)});
      }
      first = column + 1;
    }
  }
}

Polyhedron window_of(const Picture& picture, const Int& scale) {
  Polyhedron window{2};
  for (std::size_t axis = 0; axis < 2; ++axis) {
    window.cut(lattice::unit_vector(2, axis),
               {picture.corner[axis] * scale, (picture.corner[axis] + picture.side) * scale});
  }
  return window;
}

Region within_window(const Region& region, const Picture& picture) {
  Region both{{.operands = {region.condition}}};
  for (std::size_t axis = 0; axis < picture.corner.size(); ++axis) {
    const Int side = axis < 2 ? picture.side : Int(0);
    for (const int sign : {1, -1}) {
      const Int bound = sign > 0 ? Int(-picture.corner[axis]) : Int(picture.corner[axis] + side);
      const Expression term{
          .kind = Kind::product,
          .operands = {{.kind = Kind::constant, .value = sign}, {.kind = Kind::variable, .index = axis}}};
      const Expression slack{.kind = Kind::sum, .operands = {term, {.kind = Kind::constant, .value = bound}}};
      both.condition.operands.push_back({.kind = Kind::at_least_zero, .operands = {slack}});
    }
  }
  return both;
}

Frog in_plane(Frog frog) {
  const auto widen = [](Vector& point) { point.resize(std::max<std::size_t>(point.size(), 2)); };
  widen(frog.start);
  std::ranges::for_each(frog.jumps, widen);
  std::ranges::for_each(frog.avoid.points, widen);
  return frog;
}

Vector some_counted_point(const Frog& frog, const Region& region, const CountAnswer& answer, Budget& budget) {
  if (region.contains(frog.start) || answer.points == 0) {
    return frog.start;
  }
  if (answer.search) {
    return flood(frog, region, 1, budget).points.front();
  }
  Semigroup semigroup(unlimited(frog), budget);
  return some_point_in(semigroup.families(), cells_of(region, arrivals(frog, semigroup), budget), budget).value();
}

/// Returns the corner and the side of the least square around some points, with a margin.
std::pair<Vector, Int> frame(const std::vector<Vector>& points) {
  Vector centre;
  Int radius = 3;
  for (std::size_t axis = 0; axis < 2; ++axis) {
    const auto [low, high] =
        std::ranges::minmax_element(points, [&](const Vector& a, const Vector& b) { return a[axis] < b[axis]; });
    centre.emplace_back(((*low)[axis] + (*high)[axis]) / 2);
    radius = std::max<Int>(radius, ((*high)[axis] - (*low)[axis]) * 21 / 40 + 2);
  }
  return {Vector{centre[0] - radius, centre[1] - radius}, 2 * radius};
}

/// Returns a few steps of the lattice's shortest vector each way, which bounds the number of points in view.
Int radius_in_view(const std::vector<Vector>& basis) {
  const int steps = basis.size() < 2 ? kMostPointsOnLine / 4 : 24;
  Int shortest = 0;
  for (const Vector& vector : basis) {
    const Int length = std::max<Int>(abs(vector[0]), abs(vector[1]));
    shortest = shortest == 0 ? length : std::min(shortest, length);
  }
  return steps * shortest;
}

}  // namespace

Picture::Place Picture::place_of(const Rational& x, const Rational& y) const {
  return {Rational((x - corner[0]) / side).get_d(), Rational((y - corner[1]) / side).get_d()};
}

Picture picture_of(const Frog& frog, const Region& region, const CountAnswer& answer, Budget& budget) {
  expect_valid(frog);
  expects(frog.dimension() <= 2, "frog.dimension() <= 2");
  const Frog flat = in_plane(frog);
  const bool shows_everything =
      answer.points && *answer.points <= (frog.dimension() == 1 ? kMostPointsOnLine : kMostPoints);
  std::vector<Vector> in_view;
  if (shows_everything) {
    in_view = list_points(flat, region, answer, budget);
    const Cells cells = cells_of(region, {frog.dimension()}, budget);
    for (std::size_t axis = 0; axis < frog.dimension(); ++axis) {
      // Takes the region's own extent, if the frog's points would not be lost in it.
      const std::optional<Interval> range = range_over(cells, lattice::unit_vector(frog.dimension(), axis), budget);
      if (range && range->length() <= 8 * radius_in_view(Semigroup(flat, budget).coset().lines)) {
        for (const Int& end : {range->low, range->high}) {
          in_view.emplace_back(in_view.empty() ? flat.start : in_view.front())[axis] = end;
        }
      }
    }
    in_view.push_back(in_view.empty() ? flat.start : in_view.front());
  } else {
    const Vector centre = some_counted_point(flat, region, answer, budget);
    const Int radius = radius_in_view(Semigroup(flat, budget).coset().lines);
    in_view = {{centre[0] - radius, centre[1] - radius}, {centre[0] + radius, centre[1] + radius}};
  }
  const auto [corner, side] = frame(in_view);
  Picture picture = picture_at(frog, region, corner, side, budget);
  picture.shows_everything = shows_everything;
  return picture;
}

Picture picture_at(const Frog& frog, const Region& region, const Vector& corner, const Int& side, Budget& budget) {
  expect_valid(frog);
  expects(corner.size() == std::max<std::size_t>(frog.dimension(), 2) && side >= 1,
          "corner.size() == max(frog.dimension(), 2) && side >= 1");
  const Frog wide = in_plane(frog);
  Picture picture{.corner = corner, .side = side};
  picture.region = shapes_of(region, picture, budget);
  const Region visible = within_window(region, picture);
  const CountAnswer answer = count(wide, visible, budget);
  if (*answer.points > kMostPointsInWindow) {
    picture.omits_points = true;
    return picture;
  }
  const auto flatten = [](Vector& point) { point.resize(2); };
  picture.points = list_points(wide, visible, answer, budget);
  std::ranges::for_each(picture.points, flatten);
  if (Semigroup semigroup(unlimited(wide), budget); !frog.has_walls() && semigroup.regime() != Regime::group) {
    const Cell reachable = intersection({arrivals(wide, semigroup)}, semigroup.cone());
    const Cells cells = cells_of(visible, reachable.polyhedron, budget);
    const std::size_t most = picture.points.size() + kMostHoles;
    std::vector<Vector> candidates = points_in({semigroup.coset()}, cells, most + 1, budget);
    picture.omits_holes = candidates.size() > most;
    candidates.resize(picture.omits_holes ? 0 : candidates.size());
    std::ranges::for_each(candidates, flatten);
    std::ranges::set_difference(candidates, picture.points, std::back_inserter(picture.holes));
  }
  return picture;
}

Picture::Shapes shapes_of(const Region& region, const Picture& picture, Budget& budget) {
  Region slice = region;
  for (std::size_t axis = 2; axis < picture.corner.size(); ++axis) {
    slice.condition.replace(Kind::variable, axis, picture.corner[axis]);
  }
  Picture::Shapes shapes;
  for (const Cell& cell : cells_of(slice, window_of(picture, kFineness), budget, kFineness)) {
    if (cell.curves.empty()) {
      shapes.push_back(outline(Polygon(cell.polyhedron), picture));
    } else {
      add_raster(cell, picture, shapes, budget);
    }
  }
  std::erase(shapes, std::vector<Picture::Place>());
  return shapes;
}

}  // namespace jugada::frog
