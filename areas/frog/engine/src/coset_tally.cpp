#include "coset_tally.hpp"

#include <algorithm>
#include <bit>
#include <iterator>
#include <set>
#include <utility>

#include "jugada/frog/verify.hpp"

namespace jugada::frog {
namespace {

using lattice::dot;
using lattice::Interval;
using lattice::Strip;

constexpr std::size_t kMostFormsTried = 10;

/// Returns the t with step * t + offset in `values`.
Interval indices_in(const Interval& values, const Int& step, const Int& offset) {
  return {ceil_div(values.low - offset, step), floor_div(values.high - offset, step)};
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

/// Returns the t for which origin + t * direction is in the cells. Requires that they are finitely many.
std::vector<Interval> runs_along(const Cells& cells, const Vector& origin, const Vector& direction, Budget& budget) {
  std::vector<Interval> all;
  for (const Cell& cell : cells) {
    const Polyhedron line = in_basis(cell.polyhedron, origin, {direction});
    if (line.is_empty(budget)) {
      continue;
    }
    const Interval range = line.range_of({1}, budget).value();
    std::vector<lattice::Run> runs{{FastInt(range.low), FastInt(range.high)}};
    for (const lattice::Curve& curve : cell.curves) {
      lattice::Row differences;
      curve.differences(lattice::to_row(origin), lattice::to_row(direction), differences, budget);
      for (const lattice::Run& run : std::exchange(runs, {})) {
        lattice::add_runs(differences, run, runs, budget);
      }
    }
    std::ranges::for_each(runs, [&](const lattice::Run& run) { all.push_back({run.first.exact(), run.last.exact()}); });
  }
  return merged(std::move(all), 1);
}

Int total_length(const std::vector<Interval>& runs) {
  Int total = 0;
  std::ranges::for_each(runs, [&](const Interval& run) { total += run.length(); });
  return total;
}

class CosetTallier {
 public:
  CosetTallier(const Semigroup& semigroup, const Cells& cells, Budget& budget)
      : semigroup_(semigroup),
        cells_(cells),
        budget_(budget),
        basis_(semigroup.sums().basis()),
        origin_(semigroup.sums().reduce(semigroup.start())),
        is_straight_(std::ranges::all_of(cells, [](const Cell& cell) { return cell.curves.empty(); })) {}

  std::optional<MethodAndTotal> run() {
    if (basis_.size() < 2) {
      return along_line();
    }
    std::optional<MethodAndTotal> worked = by_forms();
    if (!worked && origin_.size() == 2) {
      worked = by_columns(0);
      if (std::optional<MethodAndTotal> rows = by_columns(1);
          rows && (!worked || 2 * slices_of(*rows) < slices_of(*worked))) {
        worked = std::move(rows);
      }
      if (!worked) {
        worked = is_straight_ ? by_strips() : in_ellipse();
      }
    }
    return worked;
  }

 private:
  static std::size_t slices_of(const MethodAndTotal& worked) {
    return std::get<SliceTally>(worked.method).slices.size();
  }

  MethodAndTotal along_line() {
    if (basis_.empty()) {
      return {LineTally{origin_}, count_in({semigroup_.coset()}, cells_, budget_).value()};
    }
    const std::vector<Interval> runs = runs_along(cells_, origin_, basis_.front(), budget_);
    return {LineTally{origin_, basis_.front(), runs}, total_length(runs)};
  }

  /// In the Hermite basis, with `axis` first, one vector moves to the next column and the other along it.
  std::optional<MethodAndTotal> by_columns(std::size_t axis) {
    const auto turned = [axis](const Vector& vector) { return Vector{vector[axis], vector[1 - axis]}; };
    const lattice::Lattice sums({turned(basis_[0]), turned(basis_[1])}, 2, budget_);
    const Vector& across = sums.basis()[0];
    const Vector& along = sums.basis()[1];
    const std::optional<Interval> values = range_over(cells_, lattice::unit_vector(2, axis), budget_);
    const Interval columns = indices_in(values.value_or(Interval()), across[0], origin_[axis]);
    if (!values || columns.length() > to_int(kMostTableRows)) {
      return std::nullopt;
    }
    SliceTally table{axis, along[1]};
    Int total = 0;
    for (Int column = columns.low; column <= columns.high; ++column) {
      Vector foot = origin_;
      lattice::add_multiple(foot, column, turned(across));
      std::vector<Interval> runs = runs_along(cells_, foot, turned(along), budget_);
      if (const Int count = total_length(runs); count > 0) {
        for (Interval& run : runs) {
          run = {foot[1 - axis] + run.low * along[1], foot[1 - axis] + run.high * along[1]};
        }
        table.slices.push_back({{foot[axis], foot[axis]}, count, std::move(runs)});
        total += count;
      }
    }
    return MethodAndTotal{std::move(table), total};
  }

  MethodAndTotal by_strips() {
    std::vector<Strip> strips;
    for (const Cell& cell : cells_) {
      // A cell that is unbounded has no point.
      if (cell.polyhedron.range_of({1, 0}, budget_) && cell.polyhedron.range_of({0, 1}, budget_)) {
        std::ranges::move(lattice::Polygon(in_basis(cell.polyhedron, origin_, basis_)).strips(),
                          std::back_inserter(strips));
      }
    }
    StripTally sum{origin_, basis_};
    Int total = 0;
    for (const Strip& strip : without_inner_cuts(strips, budget_)) {
      if (const Int count = strip.count(budget_); count > 0) {
        sum.parts.push_back({strip, count});
        total += count;
      }
    }
    return {std::move(sum), total};
  }

  std::optional<MethodAndTotal> in_ellipse() {
    if (cells_.size() != 1 || cells_[0].curves.size() != 1 || cells_[0].curves[0].degree() != 2) {
      return std::nullopt;
    }
    const lattice::Curve& curve = cells_[0].curves[0];
    const auto at = [&](int j, int k) {
      Vector point = origin_;
      lattice::add_multiple(point, j, basis_[0]);
      lattice::add_multiple(point, k, basis_[1]);
      return curve.at(lattice::to_row(point), budget_).exact();
    };
    // Twice the curve is -a k^2 + (b0 + b1 j) k + c0 + c1 j + c2 j^2.
    const Int a = 2 * at(0, 0) - at(0, 1) - at(0, -1);
    const Vector b{at(0, 1) - at(0, -1), 2 * (at(1, 1) - at(1, 0) - at(0, 1) + at(0, 0))};
    const Vector c{2 * at(0, 0), at(1, 0) - at(-1, 0), at(1, 0) + at(-1, 0) - 2 * at(0, 0)};
    EllipseTally sum{origin_, basis_,
                     {},      2 * a,
                     b,       {b[0] * b[0] + 4 * a * c[0], 2 * b[0] * b[1] + 4 * a * c[1], b[1] * b[1] + 4 * a * c[2]}};
    Cell whole{{2}};
    whole.cut(curve);
    if (a <= 0 || sum.spread[2] >= 0 || !range_over({whole}, {1, 0}, budget_)) {
      return std::nullopt;
    }
    const Int total = count_in({semigroup_.coset()}, {whole}, budget_).value();
    if (total == 0 || total != count_in({semigroup_.coset()}, cells_, budget_)) {
      return std::nullopt;
    }
    Int common = gcd(sum.scale, gcd(b[0], b[1]));
    common = std::ranges::all_of(sum.spread, [&](const Int& term) { return term % (common * common) == 0; }) ? common
                                                                                                             : Int(1);
    sum.scale /= common;
    std::ranges::for_each(sum.middle, [&](Int& term) { term /= common; });
    std::ranges::for_each(sum.spread, [&](Int& term) { term /= common * common; });
    const Int root = sqrt(sum.spread[1] * sum.spread[1] - 4 * sum.spread[0] * sum.spread[2]);
    sum.columns = {ceil_div(sum.spread[1] - root, -2 * sum.spread[2]),
                   floor_div(sum.spread[1] + root, -2 * sum.spread[2])};
    return MethodAndTotal{std::move(sum), total};
  }

  /// Returns the forms that are constant along some side of the region and bounded on it, simplest first.
  std::vector<Axis> axes() const {
    std::set<std::pair<Int, Vector>> by_size;
    for (const Cell& cell : cells_) {
      for (const lattice::Inequality& side : cell.polyhedron.sides) {
        Int size = 0;
        std::ranges::for_each(side.coefficients, [&](const Int& entry) { size += abs(entry); });
        // The form is negated, so that x sorts before y and x + y before x - y.
        by_size.emplace(size, lattice::negated(lattice::with_positive_lead(side.coefficients)));
      }
    }
    std::vector<Axis> found;
    for (auto entry = by_size.begin(); entry != by_size.end() && found.size() < kMostFormsTried; ++entry) {
      const Vector form = lattice::negated(entry->second);
      Int step = 0;
      std::ranges::for_each(basis_, [&](const Vector& vector) { step = gcd(step, dot(form, vector)); });
      if (const std::optional<Interval> values = range_over(cells_, form, budget_); values && step != 0) {
        const Int offset = floor_mod(dot(form, origin_), step);
        found.push_back({form, step, offset, *values, indices_in(*values, step, offset)});
      }
    }
    return found;
  }

  std::optional<MethodAndTotal> by_forms() {
    const std::vector<Axis> all = axes();
    if (const auto gap = std::ranges::find_if(all, [](const Axis& axis) { return axis.indices.length() == 0; });
        gap != all.end()) {
      return MethodAndTotal{GapTally{*gap}, 0};
    }
    const std::size_t dimension = origin_.size();
    if (!is_straight_ || basis_.size() < dimension) {
      return std::nullopt;
    }
    const lattice::Family integers{
        lattice::Matrix(1, dimension), {}, lattice::Matrix::identity(dimension).to_vectors()};
    const std::optional<Int> integer_points = count_in({integers}, cells_, budget_);
    for (unsigned chosen = 0; integer_points && chosen < 1U << all.size(); ++chosen) {
      if (std::popcount(chosen) != std::ssize(origin_)) {
        continue;
      }
      std::vector<Axis> some;
      Cell box{{dimension}};
      for (std::size_t place = 0; place < all.size(); ++place) {
        if ((chosen >> place & 1) != 0) {
          box.polyhedron.cut(all[place].form, some.emplace_back(all[place]).values);
        }
      }
      // The box holds the region, so with as many integer points it is the region.
      const Int modulus = volume_of(indices_of(some, basis_));
      if (modulus != 0 && modulus <= (dimension == 2 ? to_int(kMostTableRows) : Int(1)) &&
          count_in({integers}, {box}, budget_) == integer_points) {
        return dimension == 2 ? in_box(some) : as_product(some);
      }
    }
    return std::nullopt;
  }

  static std::vector<Vector> indices_of(const std::vector<Axis>& axes, const std::vector<Vector>& points) {
    std::vector<Vector> all;
    for (const Vector& point : points) {
      Vector& indices = all.emplace_back();
      std::ranges::for_each(axes,
                            [&](const Axis& axis) { indices.push_back(floor_div(dot(axis.form, point), axis.step)); });
    }
    return all;
  }

  static MethodAndTotal as_product(const std::vector<Axis>& axes) {
    Int total = 1;
    std::ranges::for_each(axes, [&](const Axis& axis) { total *= axis.indices.length(); });
    return {ProductTally{axes}, total};
  }

  MethodAndTotal in_box(const std::vector<Axis>& axes) {
    // j takes every value, so the Hermite basis of the reachable (j, k) is (1, slope) and (0, modulus).
    const lattice::Lattice pairs(indices_of(axes, basis_), 2, budget_);
    BoxTally box{.axes = {axes[0], axes[1]},
                 .modulus = pairs.basis()[1][1],
                 .slope = pairs.basis()[0][1],
                 .shift = pairs.reduce(indices_of(axes, {origin_}).front())[1]};
    Int total = 0;
    for (Int j = 0; j < box.modulus; ++j) {
      const Int k = (box.slope * j + box.shift) % box.modulus;
      const BoxTally::Class& row =
          box.classes.emplace_back(BoxTally::Class{j, indices_in(axes[0].indices, box.modulus, j).length(), k,
                                                   indices_in(axes[1].indices, box.modulus, k).length()});
      total += row.j_count * row.k_count;
    }
    return {std::move(box), total};
  }

  const Semigroup& semigroup_;
  const Cells& cells_;
  Budget& budget_;
  std::vector<Vector> basis_;
  Vector origin_;
  bool is_straight_;
};

}  // namespace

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

std::optional<MethodAndTotal> tally_coset(const Semigroup& semigroup, const Cells& cells, Budget& budget) {
  return CosetTallier(semigroup, cells, budget).run();
}

}  // namespace jugada::frog
