#include "jugada/frog/tally.hpp"

#include <algorithm>
#include <iterator>
#include <map>
#include <utility>

#include "coset_tally.hpp"
#include "jugada/core/error.hpp"
#include "jugada/lattice/counting.hpp"

namespace jugada::frog {
namespace {

using Kind = Expression::Kind;
using lattice::Interval;

constexpr int kMostPointsGrouped = 5000;
constexpr std::size_t kMostRunsInARow = 8;
constexpr std::size_t kLongestFormulaShown = 5000;
constexpr int kBands = 10;

/// Returns the largest constant that is a whole term of a sum, as the radius is in |x| + |y| <= 100.
Int radius_of(const Expression& expression) {
  Int largest = 0;
  for (const Expression& part : expression.operands) {
    const bool is_term = expression.kind == Kind::sum && part.kind == Kind::constant && part.value.get_den() == 1;
    largest = std::max(largest, is_term ? Int(abs(part.value.get_num())) : radius_of(part));
  }
  return largest;
}

/// Puts n for that radius, and -n for its opposite.
void loosen(Expression& expression, const Int& radius) {
  for (Expression& part : expression.operands) {
    if (expression.kind == Kind::sum && part.kind == Kind::constant && abs(part.value) == radius) {
      const Expression sign{.kind = Kind::constant, .value = sgn(part.value)};
      part = {.kind = Kind::product, .operands = {sign, {.kind = Kind::parameter}}};
    } else {
      loosen(part, radius);
    }
  }
}

class Tallier {
 public:
  Tallier(const Frog& frog, const Region& region, Budget& budget)
      : frog_(frog),
        region_(region),
        budget_(budget),
        semigroup_(unlimited(frog), budget),
        cells_(semigroup_.within_cone(cells_of(region, arrivals(frog, semigroup_), budget))) {
    if (semigroup_.regime() != Regime::group) {
      std::ranges::for_each(cells_, [&](Cell& cell) { cell = intersection(cell, semigroup_.cone()); });
    }
  }

  EndlessTally endless() {
    for (const lattice::Family& family : semigroup_.families()) {
      for (const Cell& cell : cells_) {
        if (const std::optional<lattice::Ray> ray = lattice::endless_ray(family, cell, budget_)) {
          return {ray->point, ray->direction};
        }
      }
    }
    throw std::logic_error("an infinite count has a ray");
  }

  Tally finite(const Proof& proof, const Int& total) {
    std::optional<std::vector<Vector>> holes = frog_.limit ? std::nullopt : few_holes(proof, total);
    std::optional<MethodAndTotal> worked = holes ? tally_coset(semigroup_, cells_, budget_) : std::nullopt;
    if (worked) {
      worked->total -= to_int(std::ssize(*holes));
    }
    holes = worked && proof.regime != Regime::group ? holes : std::nullopt;
    worked = worked || total > kMostPointsGrouped ? worked : from_list();
    if (!worked) {
      std::erase_if(cells_, [&](const Cell& cell) { return count_in(semigroup_.families(), {cell}, budget_) == 0; });
      worked = by_slices(true);
    }
    worked = worked ? worked : by_formula();
    worked = worked ? worked : by_slices(false);
    ensure(worked && worked->total == total, "the explanation comes to the count");
    return {std::move(worked->method), std::move(holes)};
  }

 private:
  std::optional<std::vector<Vector>> few_holes(const Proof& proof, const Int& total) {
    if (proof.holes.first.empty()) {
      return std::vector<Vector>();
    }
    const std::optional<Int> candidates = count_candidates();
    if (!candidates || *candidates - total > to_int(kMostTableRows)) {
      return std::nullopt;
    }
    std::vector<Vector> holes;
    if (*candidates <= kMostPointsGrouped) {
      std::ranges::set_difference(points_in({semigroup_.coset()}, cells_, kMostListed, budget_),
                                  points_in(semigroup_.families(), cells_, kMostListed, budget_),
                                  std::back_inserter(holes));
      return holes;
    }
    // The holes of the proof are enough if those in the region come to the difference.
    for (const Holes::Family& family : proof.holes.first) {
      lattice::Family points{{{family.point}, semigroup_.dimension()}, {}, semigroup_.lines()};
      lattice::add_multiple(points.offsets[0], 1, lattice::to_row(semigroup_.start()));
      std::ranges::for_each(family.rays, [&](std::size_t ray) { points.rays.push_back(semigroup_.jumps()[ray]); });
      std::ranges::move(points_in({points}, cells_, kMostListed, budget_), std::back_inserter(holes));
    }
    std::ranges::sort(holes);
    holes.erase(std::unique(holes.begin(), holes.end()), holes.end());
    return to_int(std::ssize(holes)) == *candidates - total ? std::optional(holes) : std::nullopt;
  }

  /// Returns nothing also where only the holes go on for ever along a curve, which is beyond the counter.
  std::optional<Int> count_candidates() {
    const bool is_bounded = std::ranges::all_of(cells_, [&](const Cell& cell) {
      return cell.curves.empty() || lattice::count_points(semigroup_.coset(), {cell.polyhedron}, budget_).has_value();
    });
    return is_bounded ? count_in({semigroup_.coset()}, cells_, budget_) : std::nullopt;
  }

  std::optional<MethodAndTotal> from_list() {
    const std::vector<Vector> points = points_in(semigroup_.families(), cells_, kMostListed, budget_);
    const bool is_plane = frog_.dimension() == 2;
    for (std::size_t axis = 0; axis < frog_.dimension(); ++axis) {
      const std::size_t along = is_plane ? 1 - axis : axis;
      std::map<Int, std::vector<Interval>> by_value;
      std::ranges::for_each(points, [&](const Vector& at) { by_value[at[axis]].push_back({at[along], at[along]}); });
      if (by_value.size() > kMostTableRows) {
        continue;
      }
      SliceTally table{axis, is_plane ? step_along(along) : Int(1)};
      for (const auto& [value, others] : by_value) {
        table.slices.push_back({{value, value}, to_int(std::ssize(others)), merged(others, table.step)});
      }
      const auto is_long = [](const SliceTally::Slice& slice) { return slice.runs.size() > kMostRunsInARow; };
      if (!is_plane || std::ranges::any_of(table.slices, is_long)) {
        std::ranges::for_each(table.slices, [](SliceTally::Slice& slice) { slice.runs.clear(); });
      }
      if (table.slices.size() != 1 || !table.slices.front().runs.empty() || points.size() == 1) {
        return MethodAndTotal{std::move(table), to_int(std::ssize(points))};
      }
    }
    return std::nullopt;
  }

  /// Returns the least move of the plane's lattice along one axis, or 1 if there is none.
  Int step_along(std::size_t axis) const {
    // With that axis last, the Hermite basis ends with such a move, which keeps the clock too.
    const std::size_t last = semigroup_.dimension() - 1;
    std::vector<Vector> turned = semigroup_.sums().basis();
    std::ranges::for_each(turned, [&](Vector& vector) { std::swap(vector[axis], vector[last]); });
    turned = lattice::Lattice(turned, last + 1, budget_).basis();
    return turned.empty() || lattice::lead(turned.back()) < last ? Int(1) : turned.back()[last];
  }

  /// With `is_fine`, makes one slice for each value, along an axis that has few; otherwise a few bands of the widest
  /// axis.
  std::optional<MethodAndTotal> by_slices(bool is_fine) {
    std::optional<std::pair<std::size_t, Interval>> best;
    for (std::size_t axis = 0; axis < frog_.dimension(); ++axis) {
      const std::optional<Interval> range =
          range_over(cells_, lattice::unit_vector(semigroup_.dimension(), axis), budget_);
      if (range && (!is_fine || (range->length() > 1 && range->length() <= to_int(kMostTableRows))) &&
          (!best || range->length() > best->second.length())) {
        best = {axis, *range};
      }
    }
    if (!best) {
      return std::nullopt;
    }
    const auto& [axis, range] = *best;
    const Int width = is_fine ? Int(1) : ceil_div(range.length(), kBands);
    SliceTally table{axis, 1};
    Int total = 0;
    for (Int low = range.low; low <= range.high; low += width) {
      const Interval values{low, std::min<Int>(low + width - 1, range.high)};
      const Cells slice = narrowed(cells_, lattice::unit_vector(semigroup_.dimension(), axis), values, budget_);
      if (const Int count = count_in(semigroup_.families(), slice, budget_).value(); count > 0) {
        table.slices.push_back({values, count});
        total += count;
      }
    }
    return MethodAndTotal{std::move(table), total};
  }

  std::optional<MethodAndTotal> by_formula() {
    Frog frog = frog_;
    Region region = region_;
    const Int n = frog.limit ? std::exchange(frog.limit->jumps, std::nullopt).value() : radius_of(region.condition);
    if (n == 0 || !region.is_piecewise_linear()) {
      return std::nullopt;
    }
    if (!frog.limit) {
      loosen(region.condition, n);
    }
    const Cells cells = semigroup_.within_cone(cells_of(region, arrivals(frog, semigroup_), budget_));
    try {
      const std::optional<lattice::Formula> formula =
          formula_in(semigroup_.families(), cells, kLongestFormulaShown, budget_);
      if (formula && n >= to_int(std::ssize(formula->initial))) {
        return MethodAndTotal{FormulaTally{*formula, n, frog.limit.has_value()}, formula->polynomial_at(n).get_num()};
      }
    } catch (const LimitReached& stop) {
      if (stop.limit != Limit::size) {
        throw;
      }
    }
    return std::nullopt;
  }

  const Frog& frog_;
  const Region& region_;
  Budget& budget_;
  Semigroup semigroup_;
  Cells cells_;  // They lie within the cone.
};

}  // namespace

Tally tally(const Frog& frog, const Region& region, const Proof& proof, const CountAnswer& answer, Budget& budget) {
  Tallier tallier(frog, region, budget);
  return answer.points ? tallier.finite(proof, *answer.points) : Tally{tallier.endless()};
}

}  // namespace jugada::frog
