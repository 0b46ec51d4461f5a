#include "jugada/lattice/polygon.hpp"

#include <algorithm>
#include <utility>

namespace jugada::lattice {
namespace {

/// Represents a run of columns, and the line that bounds them from one side.
struct Stretch {
  Interval columns;
  Boundary line;
};

/// Orders the runs of one side, and gives a column that two of them share to the first only.
std::vector<Stretch> without_overlaps(std::vector<Stretch> runs) {
  std::ranges::sort(runs, [](const Stretch& a, const Stretch& b) {
    return a.columns.low != b.columns.low ? a.columns.low < b.columns.low : a.columns.high > b.columns.high;
  });
  std::vector<Stretch> disjoint;
  for (Stretch& run : runs) {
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

Polygon::Polygon(const Polyhedron& polyhedron) {
  for (const Inequality& side : polyhedron.sides) {
    cut({side.coefficients[0], side.coefficients[1], side.constant});
  }
}

void Polygon::cut(HalfPlane half) {
  const Int divisor = gcd(half.a, half.b);
  if (is_empty_ || divisor == 0) {
    is_empty_ = is_empty_ || half.c < 0;
    std::erase_if(edges_, [this](const Edge&) { return is_empty_; });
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

std::vector<Strip> Polygon::strips() const {
  std::vector<Stretch> floors;
  std::vector<Stretch> ceilings;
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
