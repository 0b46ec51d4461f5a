#include "jugada/frog/tally.hpp"

#include <algorithm>
#include <iterator>
#include <map>
#include <set>
#include <utility>

#include "jugada/core/error.hpp"
#include "pieces.hpp"

namespace jugada::frog {
namespace {

using lattice::Interval;
using lattice::Polygon;
using lattice::Strip;

constexpr std::size_t kMostFormsTried = 10;

Int length(const Interval& interval) { return interval.high - interval.low + 1; }

/// The t with step * t + offset in `values`.
Interval indices_in(const Interval& values, const Int& step, const Int& offset) {
  return {ceil_div(values.low - offset, step), floor_div(values.high - offset, step)};
}

/// Sorts disjoint runs and joins those that are one step apart.
std::vector<Interval> merged(std::vector<Interval> runs, const Int& step) {
  std::ranges::sort(runs, [](const Interval& a, const Interval& b) { return a.low < b.low; });
  std::vector<Interval> joined;
  for (const Interval& run : runs) {
    if (!joined.empty() && joined.back().high + step == run.low) {
      joined.back().high = run.high;
    } else {
      joined.push_back(run);
    }
  }
  return joined;
}

/// The region's pieces are cut wherever an `abs` or a `max` changes, also where a person would see no line.
/// This undoes the cuts: it joins strips that lie one on the other, and then those that go on side by side.
std::vector<Strip> without_inner_cuts(const std::vector<Strip>& strips, Budget& budget) {
  std::set<Int> starts;
  for (const Strip& strip : strips) {
    starts.insert({strip.first, strip.last + 1});
  }
  std::vector<Strip> joined;
  for (auto start = starts.begin(); start != starts.end() && std::next(start) != starts.end(); ++start) {
    std::vector<Strip> stack;
    for (const Strip& strip : strips) {
      if (strip.first <= *start && *start <= strip.last) {
        stack.push_back({*start, *std::next(start) - 1, strip.lower, strip.upper});
      }
    }
    budget.spend(8 * (strips.size() + stack.size() * (stack.size() + joined.size())));
    const auto lies_on = [](const Strip& above, const Strip& below) {
      return above.lower == lattice::Boundary{below.upper.slope, below.upper.offset + 1, below.upper.divisor};
    };
    for (Strip whole : stack) {
      if (std::ranges::any_of(stack, [&](const Strip& below) { return lies_on(whole, below); })) {
        continue;
      }
      const auto is_next_up = [&](const Strip& above) { return lies_on(above, whole); };
      for (auto above = stack.begin(); (above = std::ranges::find_if(stack, is_next_up)) != stack.end();) {
        whole.upper = above->upper;
      }
      const auto before = std::ranges::find_if(joined, [&](const Strip& left) {
        return left.last + 1 == whole.first && left.lower == whole.lower && left.upper == whole.upper;
      });
      if (before == joined.end()) {
        joined.push_back(whole);
      } else {
        before->last = whole.last;
      }
    }
  }
  return joined;
}

/// Each way of counting adds what it finds to `total_`.
class Tallier {
 public:
  Tallier(const Problem& problem, Budget& budget) : problem_(problem), budget_(budget) {
    // In the Hermite basis j moves along x and k straight up, so a strip is a run of true columns.
    const lattice::Lattice sums(problem.jumps, problem.start.size(), budget);
    chart_ = {.origin = sums.reduce(problem.start), .basis = sums.basis()};
    pieces_ = pieces_of(problem.region, chart_, budget);
  }

  const std::optional<Int>& total() const { return total_; }

  Tally run() {
    for (const Polygon& piece : pieces_) {
      if (const std::optional<Vector> direction = piece.endless_direction()) {
        return EndlessTally{chart_.point(piece.some_point(budget_)), chart_.direction(*direction)};
      }
    }
    if (chart_.basis.size() < 2) {
      return along_line();
    }
    if (std::optional<Tally> simple = by_forms()) {
      return std::move(*simple);
    }
    const std::optional<Interval> columns = range_over(pieces_, {1, 0});
    if (!columns || length(*columns) <= to_int(kMostTableRows)) {
      return by_columns();
    }
    return by_strips();
  }

 private:
  std::vector<Strip> strips() const {
    std::vector<Strip> all;
    for (const Polygon& piece : pieces_) {
      const std::vector<Strip> some = piece.strips();
      all.insert(all.end(), some.begin(), some.end());
    }
    return all;
  }

  LineTally along_line() {
    std::vector<Interval> runs;
    Int total = 0;
    for (const Strip& strip : strips()) {
      total += length(runs.emplace_back(Interval{strip.first, strip.last}));
    }
    total_ = total;
    return {chart_.origin, chart_.basis.empty() ? Vector() : chart_.basis.front(), merged(std::move(runs), 1)};
  }

  ColumnTally by_columns() {
    ColumnTally table{.step = chart_.basis[1][1]};
    std::map<Int, ColumnTally::Column> by_x;
    for (const Strip& strip : strips()) {
      for (Int j = strip.first; j <= strip.last; ++j) {
        const Interval k{strip.bottom(j), strip.top(j)};
        if (length(k) > 0) {
          const Vector lowest = chart_.point({j, k.low});
          ColumnTally::Column& column = by_x[lowest[0]];
          column.runs.push_back({lowest[1], chart_.point({j, k.high})[1]});
          column.count += length(k);
        }
      }
    }
    Int total = 0;
    for (const auto& [x, column] : by_x) {
      table.columns.push_back({x, merged(column.runs, table.step), column.count});
      total += column.count;
    }
    total_ = total;
    return table;
  }

  StripTally by_strips() {
    StripTally sum{chart_.origin, chart_.basis};
    Int total = 0;
    for (const Strip& strip : without_inner_cuts(strips(), budget_)) {
      if (const Int count = strip.count(budget_); count > 0) {
        sum.parts.push_back({strip, count});
        total += count;
      }
    }
    total_ = total;
    return sum;
  }

  /// The forms that are constant along some side of the region and bounded on it, simplest first.
  std::vector<Axis> axes_of(const std::vector<Polygon>& region) const {
    std::vector<std::pair<Int, Vector>> by_size;
    for (const Polygon& piece : region) {
      for (const lattice::HalfPlane& side : piece.sides()) {
        // Negated, so that x sorts before y and x + y before x - y.
        by_size.emplace_back(abs(side.a) + abs(side.b),
                             lattice::negated(lattice::with_positive_lead({side.a, side.b})));
      }
    }
    std::ranges::sort(by_size);
    by_size.erase(std::unique(by_size.begin(), by_size.end()), by_size.end());
    by_size.resize(std::min(by_size.size(), kMostFormsTried));
    std::vector<Axis> axes;
    for (const auto& [size, opposite] : by_size) {
      const Vector form = lattice::negated(opposite);
      if (const std::optional<Interval> values = range_over(region, form)) {
        const Int step = gcd(lattice::dot(form, chart_.basis[0]), lattice::dot(form, chart_.basis[1]));
        const Int offset = floor_mod(lattice::dot(form, chart_.origin), step);
        axes.push_back({form, step, offset, *values, indices_in(*values, step, offset)});
      }
    }
    return axes;
  }

  std::optional<Tally> by_forms() {
    const std::vector<Polygon> region = pieces_of(problem_.region, {{0, 0}, {{1, 0}, {0, 1}}}, budget_);
    const std::optional<Int> integer_points = count_in(region, budget_);
    const std::vector<Axis> axes = integer_points == 0 ? std::vector<Axis>() : axes_of(region);
    for (const Axis& axis : axes) {
      if (length(axis.indices) == 0) {
        total_ = 0;
        return GapTally{axis};
      }
    }
    for (auto second = axes.begin(); second != axes.end(); ++second) {
      for (auto first = axes.begin(); first != second; ++first) {
        // The box holds the region, so with as many integer points it is the region.
        Polygon box;
        box.cut(first->form, first->values);
        box.cut(second->form, second->values);
        if (count_in({box}, budget_) == integer_points) {
          return in_box(*first, *second);
        }
      }
    }
    return std::nullopt;
  }

  std::optional<Tally> in_box(const Axis& first, const Axis& second) {
    const auto indices_of = [&](const Vector& point) {
      return Vector{floor_div(lattice::dot(first.form, point), first.step),
                    floor_div(lattice::dot(second.form, point), second.step)};
    };
    // j takes every value, so the Hermite basis of the reachable (j, k) is (1, slope) and (0, modulus).
    const lattice::Lattice pairs({indices_of(chart_.basis[0]), indices_of(chart_.basis[1])}, 2, budget_);
    BoxTally box{.axes = {first, second},
                 .modulus = pairs.basis()[1][1],
                 .slope = pairs.basis()[0][1],
                 .shift = pairs.reduce(indices_of(chart_.origin))[1]};
    if (box.modulus > to_int(kMostTableRows)) {
      return std::nullopt;
    }
    Int total = 0;
    for (Int j = 0; j < box.modulus; ++j) {
      const Int k = (box.slope * j + box.shift) % box.modulus;
      const BoxTally::Class& row = box.classes.emplace_back(BoxTally::Class{
          j, length(indices_in(first.indices, box.modulus, j)), k, length(indices_in(second.indices, box.modulus, k))});
      total += row.j_count * row.k_count;
    }
    total_ = total;
    return box;
  }

  const Problem& problem_;
  Budget& budget_;
  Chart chart_;
  std::vector<Polygon> pieces_;
  std::optional<Int> total_;
};

}  // namespace

Tally tally(const Problem& problem, const CountAnswer& answer, Budget& budget) {
  Tallier tallier(problem, budget);
  Tally result = tallier.run();
  ensure(tallier.total() == answer.points, "the explanation comes to the count");
  return result;
}

}  // namespace jugada::frog
