#include "jugada/frog/picture.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "pieces.hpp"

namespace jugada::frog {
namespace {

using lattice::Interval;
using lattice::Polygon;

constexpr int kMostPoints = 3000;
/// The region is outlined on a grid this much finer than the integers, so that its pieces meet with no gap to be seen.
constexpr int kFineness = 1000;

Vector some_counted_point(const std::vector<Polygon>& pieces, const Chart& chart, Budget& budget) {
  for (const Polygon& piece : pieces) {
    if (piece.endless_direction()) {
      return chart.point(piece.some_point(budget));
    }
  }
  const std::vector<Vector> points = points_in(pieces, chart, 1, budget);
  return points.empty() ? chart.origin : points.front();
}

/// Keeps the part of each piece that lies in the window.
std::vector<Polygon> clipped(std::vector<Polygon> pieces, const Chart& chart, const Picture& picture) {
  for (std::size_t axis = 0; axis < 2; ++axis) {
    const Vector form{chart.direction({1, 0})[axis], chart.direction({0, 1})[axis]};
    const Int low = picture.corner[axis] * chart.scale - chart.origin[axis];
    for (Polygon& piece : pieces) {
      piece.cut(form, {low, low + picture.side * chart.scale});
    }
  }
  std::erase_if(pieces, [](const Polygon& piece) { return piece.is_empty(); });
  return pieces;
}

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

}  // namespace

Picture::Place Picture::place_of(const Rational& x, const Rational& y) const {
  return {Rational((x - corner[0]) / side).get_d(), Rational((y - corner[1]) / side).get_d()};
}

Picture picture_of(const Problem& problem, const CountAnswer& answer, Budget& budget) {
  const Chart chart = chart_of(problem, answer.proof);
  const Chart fine{{0, 0}, {{1, 0}, {0, 1}}, kFineness};
  const std::vector<Polygon> pieces = pieces_of(problem.region, chart, budget);
  const std::vector<Polygon> region = pieces_of(problem.region, fine, budget);

  Picture picture;
  Vector centre;
  Int radius = 5;
  const std::optional<Interval> across = range_over(region, {1, 0});
  const std::optional<Interval> along = range_over(region, {0, 1});
  if (across && along && answer.points && *answer.points <= kMostPoints) {
    picture.shows_everything = true;
    centre = {(across->low + across->high) / (2 * kFineness), (along->low + along->high) / (2 * kFineness)};
    radius = std::max<Int>(across->high - across->low, along->high - along->low) / (2 * kFineness) + 2;
  } else {
    centre = problem.region.contains(problem.start) ? problem.start : some_counted_point(pieces, chart, budget);
    // About this many steps of the shortest vector each way, which bounds the number of points in view.
    constexpr int kStepsInView = 12;
    for (std::size_t index = 0; index < chart.basis.size(); ++index) {
      const Int reach = kStepsInView * std::max<Int>(abs(chart.basis[index][0]), abs(chart.basis[index][1]));
      radius = index == 0 ? reach : std::min(radius, reach);
    }
  }
  picture.corner = {centre[0] - radius, centre[1] - radius};
  picture.side = 2 * radius;
  picture.points = points_in(clipped(pieces, chart, picture), chart, kMostPoints, budget);
  for (const Polygon& piece : clipped(region, fine, picture)) {
    picture.region.push_back(outline(piece, picture));
  }
  return picture;
}

}  // namespace jugada::frog
