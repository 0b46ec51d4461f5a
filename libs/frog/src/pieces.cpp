#include "pieces.hpp"

#include <algorithm>
#include <array>
#include <iterator>
#include <utility>

namespace jugada::frog {
namespace {

using lattice::HalfPlane;
using lattice::Polygon;
using Kind = Expression::Kind;

/// The coefficients of j and of k, and a constant.
using Linear = std::array<Rational, 3>;

Linear weighted_sum(const Linear& a, const Rational& weight, const Linear& b) {
  return {a[0] + weight * b[0], a[1] + weight * b[1], a[2] + weight * b[2]};
}

/// The integer points where the form is at least zero, or above it.
HalfPlane half_plane(const Linear& form, bool is_strict) {
  const Int scale = lcm(lcm(form[0].get_den(), form[1].get_den()), form[2].get_den());
  return {round_down(form[0] * scale), round_down(form[1] * scale), round_down(form[2] * scale) - (is_strict ? 1 : 0)};
}

class Splitter {
 public:
  Splitter(const Chart& chart, Budget& budget) : chart_(chart), budget_(budget), memory_(budget) {}

  /// Deals a polygon out between the parts where the condition holds and those where it fails.
  void sort_out(const Expression& condition, const Polygon& polygon, std::vector<Polygon>& holds,
                std::vector<Polygon>& fails) {
    switch (condition.kind) {
      case Kind::all: narrow(condition, polygon, true, holds, fails); break;
      case Kind::any: narrow(condition, polygon, false, holds, fails); break;
      case Kind::negation: {
        std::vector<Polygon>& inner_holds = fails;
        std::vector<Polygon>& inner_fails = holds;
        sort_out(condition.operands.front(), polygon, inner_holds, inner_fails);
        break;
      }
      default:
        for (const Patch& patch : linearize(condition.operands.front(), polygon)) {
          divide(patch.polygon, half_plane(patch.value, condition.kind == Kind::above_zero),
                 [&](Polygon part, bool is_inside) { (is_inside ? holds : fails).push_back(std::move(part)); });
        }
        break;
    }
  }

 private:
  /// A polygon on which a number is linear.
  struct Patch {
    Polygon polygon;
    Linear value;
  };

  /// Each operand settles some parts, and only those where it equals `undecided_if` go on to the next.
  void narrow(const Expression& condition, const Polygon& polygon, bool undecided_if, std::vector<Polygon>& holds,
              std::vector<Polygon>& fails) {
    std::vector<Polygon> open{polygon};
    for (const Expression& operand : condition.operands) {
      for (const Polygon& part : std::exchange(open, {})) {
        sort_out(operand, part, undecided_if ? open : holds, undecided_if ? fails : open);
      }
    }
    std::ranges::move(open, std::back_inserter(undecided_if ? holds : fails));
  }

  /// Gives `take` the part on each side of the line, unless it is empty.
  template <typename Take>
  void divide(const Polygon& polygon, const HalfPlane& half, Take take) {
    const std::uint64_t size = 1024 + bit_length(half.a) + bit_length(half.b) + bit_length(half.c);
    budget_.spend(size);
    Polygon inside = polygon;
    Polygon outside = polygon;
    inside.cut(half);
    outside.cut(half.complement());
    if (!inside.is_empty() && !outside.is_empty()) {
      memory_.grow(2 * size);
    }
    if (!inside.is_empty()) {
      take(std::move(inside), true);
    }
    if (!outside.is_empty()) {
      take(std::move(outside), false);
    }
  }

  Linear leaf(const Expression& number) const {
    if (number.kind == Kind::constant) {
      return {0, 0, number.value};
    }
    Linear form{0, 0, fraction(chart_.origin[number.index], chart_.scale)};
    for (std::size_t axis = 0; axis < chart_.basis.size(); ++axis) {
      form.at(axis) = fraction(chart_.basis[axis][number.index], chart_.scale);
    }
    return form;
  }

  std::vector<Patch> linearize(const Expression& number, const Polygon& polygon) {
    if (number.operands.empty()) {
      return {{polygon, leaf(number)}};
    }
    std::vector<Patch> patches = linearize(number.operands.front(), polygon);
    if (number.kind == Kind::absolute) {
      for (const Patch& patch : std::exchange(patches, {})) {
        combine(Kind::maximum, patch, weighted_sum({}, -1, patch.value), patches);
      }
    }
    for (std::size_t index = 1; index < number.operands.size(); ++index) {
      for (const Patch& so_far : std::exchange(patches, {})) {
        for (const Patch& next : linearize(number.operands[index], so_far.polygon)) {
          combine(number.kind, next, so_far.value, patches);
        }
      }
    }
    return patches;
  }

  void combine(Kind kind, const Patch& patch, const Linear& other, std::vector<Patch>& patches) {
    budget_.spend(256);
    if (kind == Kind::sum) {
      patches.push_back({patch.polygon, weighted_sum(patch.value, 1, other)});
    } else if (kind == Kind::product) {
      const bool other_is_constant = other[0] == 0 && other[1] == 0;
      patches.push_back({patch.polygon, other_is_constant ? weighted_sum({}, other[2], patch.value)
                                                          : weighted_sum({}, patch.value[2], other)});
    } else {
      divide(patch.polygon, half_plane(weighted_sum(patch.value, -1, other), false), [&](Polygon part, bool is_larger) {
        patches.push_back({std::move(part), is_larger == (kind == Kind::maximum) ? patch.value : other});
      });
    }
  }

  const Chart& chart_;
  Budget& budget_;
  Reservation memory_;
};

}  // namespace

Vector Chart::direction(const Vector& coordinates) const {
  Vector sum(origin.size());
  for (std::size_t axis = 0; axis < basis.size(); ++axis) {
    lattice::add_multiple(sum, coordinates[axis], basis[axis]);
  }
  return sum;
}

Vector Chart::point(const Vector& coordinates) const {
  Vector sum = direction(coordinates);
  lattice::add_multiple(sum, 1, origin);
  return sum;
}

Chart chart_of(const Problem& problem, const GroupProof& proof) {
  Chart chart{.origin = problem.start};
  for (const RoundTrip& trip : proof.converse) {
    chart.basis.push_back(trip.vector);
  }
  return chart;
}

std::vector<Polygon> pieces_of(const Region& region, const Chart& chart, Budget& budget) {
  Polygon whole;
  if (chart.basis.size() < 2) {
    whole.cut({0, 1}, {0, 0});
  }
  if (chart.basis.empty()) {
    whole.cut({1, 0}, {0, 0});
  }
  std::vector<Polygon> holds;
  std::vector<Polygon> fails;
  Splitter(chart, budget).sort_out(region.condition, whole, holds, fails);
  return holds;
}

std::optional<Int> count_in(const std::vector<Polygon>& pieces, Budget& budget) {
  Int total = 0;
  for (const Polygon& piece : pieces) {
    if (piece.endless_direction()) {
      return std::nullopt;
    }
    for (const lattice::Strip& strip : piece.strips()) {
      total += strip.count(budget);
    }
  }
  return total;
}

std::vector<Vector> points_in(const std::vector<Polygon>& pieces, const Chart& chart, std::size_t most,
                              Budget& budget) {
  std::vector<Vector> points;
  for (const Polygon& piece : pieces) {
    for (const lattice::Strip& strip : piece.strips()) {
      strip.list(points, most, budget);
    }
  }
  for (Vector& point : points) {
    point = chart.point(point);
  }
  return points;
}

std::optional<lattice::Interval> range_over(const std::vector<Polygon>& pieces, const Vector& form) {
  std::optional<lattice::Interval> hull;
  for (const Polygon& piece : pieces) {
    const std::optional<lattice::Interval> range = piece.range_of(form);
    if (!range) {
      return std::nullopt;
    }
    hull = hull ? lattice::Interval{std::min(hull->low, range->low), std::max(hull->high, range->high)} : range;
  }
  return hull;
}

}  // namespace jugada::frog
