#include "jugada/lattice/polygon.hpp"

#include <algorithm>
#include <utility>

namespace jugada::lattice {
namespace {

/// A run of columns, and the line that bounds them from one side.
struct Run {
  Interval columns;
  Boundary line;
};

/// Orders the runs of one side, and gives a column that two of them share to the first only.
std::vector<Run> without_overlaps(std::vector<Run> runs) {
  std::ranges::sort(runs, [](const Run& a, const Run& b) {
    return a.columns.low != b.columns.low ? a.columns.low < b.columns.low : a.columns.high > b.columns.high;
  });
  std::vector<Run> disjoint;
  for (Run& run : runs) {
    if (!disjoint.empty() && run.columns.low <= disjoint.back().columns.high) {
      run.columns.low = disjoint.back().columns.high + 1;
    }
    if (run.columns.low <= run.columns.high) {
      disjoint.push_back(std::move(run));
    }
  }
  return disjoint;
}

}  // namespace

std::array<Rational, 2> Polygon::Edge::point_at(const Rational& t) const {
  const Int norm = side.a * side.a + side.b * side.b;
  return {(side.b * t - side.a * side.c) / norm, (-side.a * t - side.b * side.c) / norm};
}

bool Polygon::Edge::clip(const HalfPlane& half) {
  // At `point_at(t)`, times the norm, the other inequality reads rate * t + rest >= 0.
  const Int rate = half.a * side.b - half.b * side.a;
  const Int rest = half.c * (side.a * side.a + side.b * side.b) - side.c * (half.a * side.a + half.b * side.b);
  if (rate == 0) {
    return rest >= 0;
  }
  const Rational limit = fraction(-rest, rate);
  if (rate > 0 && (!from || limit > *from)) {
    from = limit;
  } else if (rate < 0 && (!to || limit < *to)) {
    to = limit;
  }
  return !from || !to || *from <= *to;
}

void Polygon::cut(HalfPlane half) {
  const Int divisor = gcd(half.a, half.b);
  if (is_empty_ || divisor == 0) {
    is_empty_ = is_empty_ || half.c < 0;
    return;
  }
  half = {half.a / divisor, half.b / divisor, floor_div(half.c, divisor)};
  const auto implies = [&](const Edge& edge) {
    return edge.side.a == half.a && edge.side.b == half.b && edge.side.c <= half.c;
  };
  if (std::ranges::any_of(edges_, implies)) {
    return;
  }
  Edge added{half};
  const bool touches = std::ranges::all_of(edges_, [&](const Edge& edge) { return added.clip(edge.side); });
  // A side whose line no longer meets the polygon is implied by the others. If no line meets it, nothing is left.
  std::vector<Edge> kept;
  for (Edge& edge : edges_) {
    if (edge.clip(half)) {
      kept.push_back(std::move(edge));
    }
  }
  if (touches) {
    kept.push_back(std::move(added));
  }
  edges_ = std::move(kept);
  is_empty_ = edges_.empty();
}

void Polygon::cut(const Vector& form, const Interval& values) {
  cut({form[0], form[1], -values.low});
  cut({-form[0], -form[1], values.high});
}

std::optional<Vector> Polygon::endless_direction() const {
  // Every side's line holds integer points, all along it. So an endless edge holds infinitely many.
  for (const Edge& edge : edges_) {
    if (!edge.from || !edge.to) {
      const Vector forwards{edge.side.b, -edge.side.a};
      return edge.to ? negated(forwards) : forwards;
    }
  }
  return edges_.empty() ? std::optional(Vector{1, 0}) : std::nullopt;
}

std::optional<Interval> Polygon::range_of(const Vector& form) const {
  std::vector<Rational> values;
  for (const Edge& edge : edges_) {
    const bool is_endless = !edge.from || !edge.to;
    if (is_endless && form[0] * edge.side.b != form[1] * edge.side.a) {
      return std::nullopt;
    }
    for (const std::optional<Rational>& end : {edge.from, edge.to}) {
      const auto [x, y] = edge.point_at(end.value_or(0));
      values.emplace_back(form[0] * x + form[1] * y);
    }
  }
  if (edges_.size() < 2) {
    return std::nullopt;
  }
  const auto [least, most] = std::minmax_element(values.begin(), values.end());
  return Interval{round_up(*least), round_down(*most)};
}

std::vector<Strip> Polygon::strips() const {
  std::vector<Run> floors;
  std::vector<Run> ceilings;
  for (const Edge& edge : edges_) {
    const auto& [a, b, c] = edge.side;
    const Rational start = edge.point_at(edge.from.value_or(0))[0];
    const Rational end = edge.point_at(edge.to.value_or(0))[0];
    if (b > 0) {
      floors.push_back({{round_up(start), round_down(end)}, {-a, -c, b}});
    } else if (b < 0) {
      ceilings.push_back({{round_up(end), round_down(start)}, {a, c, -b}});
    }
  }
  floors = without_overlaps(std::move(floors));
  ceilings = without_overlaps(std::move(ceilings));
  // Both lists cover the same columns; a strip lasts until either moves on.
  std::vector<Strip> strips;
  for (auto floor = floors.begin(), ceiling = ceilings.begin(); floor != floors.end() && ceiling != ceilings.end();) {
    const Strip& strip =
        strips.emplace_back(Strip{std::max(floor->columns.low, ceiling->columns.low),
                                  std::min(floor->columns.high, ceiling->columns.high), floor->line, ceiling->line});
    floor += floor->columns.high == strip.last ? 1 : 0;
    ceiling += ceiling->columns.high == strip.last ? 1 : 0;
  }
  return strips;
}

Vector Polygon::some_point(Budget& budget) const {
  std::vector<Vector> points;
  for (Int radius = 0; points.empty(); radius = radius < 1000 ? Int(2 * radius + 1) : Int(radius * radius)) {
    Polygon near = *this;
    near.cut({1, 0}, {-radius, radius});
    near.cut({0, 1}, {-radius, radius});
    for (const Strip& strip : near.is_empty() ? std::vector<Strip>() : near.strips()) {
      strip.list(points, 1, budget);
    }
  }
  return points.front();
}

std::vector<HalfPlane> Polygon::sides() const {
  std::vector<HalfPlane> halves(edges_.size());
  std::ranges::transform(edges_, halves.begin(), &Edge::side);
  return halves;
}

std::vector<std::array<Rational, 2>> Polygon::corners() const {
  std::vector<std::array<Rational, 2>> points;
  for (const Edge& edge : edges_) {
    for (const std::optional<Rational>& end : {edge.from, edge.to}) {
      if (end) {
        points.push_back(edge.point_at(*end));
      }
    }
  }
  return points;
}

}  // namespace jugada::lattice
