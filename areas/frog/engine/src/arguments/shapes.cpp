#include "arguments/shapes.hpp"

#include <algorithm>
#include <utility>

#include "arguments/forms.hpp"
#include "arguments/sides.hpp"
#include "coset_tally.hpp"
#include "membership.hpp"

namespace jugada::frog::argument {
namespace {

using lattice::dot;
using lattice::Inequality;
using lattice::Interval;

constexpr int kLongestPeriod = 15;
constexpr int kMostColumns = 25;
constexpr int kTallestColumn = 2000;
constexpr std::size_t kMostRunsInAColumn = 3;

/// Returns how many integers of the range are `residue` modulo `modulus`.
Int count_in_class(const Interval& range, const Int& residue, const Int& modulus) {
  return Interval{ceil_div(range.low - residue, modulus), floor_div(range.high - residue, modulus)}.length();
}

/// Returns false if the ends are no linear functions of n, or if nothing lies between them.
bool set_step(Box::Side& side, const Int& step, const Vector& start) {
  side.step = step;
  side.offset = floor_mod(dot(side.form, start), step);
  side.first = {ceil_div(side.low.constant - side.offset, step), side.low.slope / step};
  side.last = {floor_div(side.high.constant - side.offset, step), side.high.slope / step};
  return side.low.slope % step == 0 && side.high.slope % step == 0 && side.size().at(1) > 0;
}

/// Adds the condition for x + y and x − y to give an integer point. Returns false if it depends on n.
bool link_parities(Box& box, const Vector& start) {
  const bool is_first_odd = box.sides[0].step % 2 != 0;
  if (is_first_odd != (box.sides[1].step % 2 != 0)) {
    Box::Side& side = box.sides[box.doubled.emplace(is_first_odd ? 0 : 1)];
    return set_step(side, Int(2 * side.step), start);
  }
  if (!is_first_odd) {
    return true;
  }
  Box::Parity& parity = box.parity.emplace(Box::Parity{(box.sides[0].offset + box.sides[1].offset) % 2 == 0});
  const auto is_number = [](const Box::Side& side) { return side.first.slope == 0 && side.last.slope == 0; };
  const auto is_up_to_n = [](const Box::Side& side) {
    return side.first == Affine{0, -1} && side.last == Affine{0, 1};
  };
  for (std::size_t place = 0; place < 2; ++place) {
    const Box::Side& side = box.sides[place];
    const Interval indices{side.first.constant, side.last.constant};
    parity.even[place] = is_number(side) ? Affine{count_in_class(indices, 0, 2)} : Affine{1, 1};
    parity.odd[place] = is_number(side) ? Affine{count_in_class(indices, 1, 2)} : Affine{0, 1};
  }
  return std::ranges::all_of(box.sides, is_number) || std::ranges::all_of(box.sides, is_up_to_n);
}

/// Solves the two sides' equations for x and y, by Cramer's rule.
void solve_for_variables(Box& box, const Int& determinant) {
  const Box::Side& u = box.sides[0];
  const Box::Side& v = box.sides[1];
  box.scale = box.parity ? 2 : 1;
  for (const auto& [of_u, of_v] : {std::pair<Int, Int>{v.form[1], -u.form[1]}, {-v.form[0], u.form[0]}}) {
    Vector& row = box.solved.emplace_back(Vector{of_u * u.step, of_v * v.step, of_u * u.offset + of_v * v.offset});
    std::ranges::for_each(row, [&](Int& entry) { entry = entry * box.scale / determinant; });
  }
}

std::optional<Trapezoid> trapezoid_across(const std::vector<Inequality>& sides, std::size_t across) {
  std::vector<Trapezoid::Line> lower;
  std::vector<Trapezoid::Line> upper;
  std::vector<Inequality> ends;
  for (const auto& [coefficients, constant, slope] : sides) {
    const Int& along = coefficients[1 - across];
    if (along == 0) {
      ends.push_back({{coefficients[across]}, constant, slope});
    } else if (abs(along) == 1) {
      (along > 0 ? lower : upper).push_back({-along * coefficients[across], {-along * constant, -along * slope}});
    } else {
      return std::nullopt;
    }
  }
  if (lower.size() != 1 || upper.size() != 1) {
    return std::nullopt;
  }
  Trapezoid shape{.across = across, .lower = lower[0], .upper = upper[0]};
  const auto [rise, length] = shape.length();
  const auto range = add_side(ends, {{rise}, length.constant - 1, length.slope}) ? paired(ends) : std::nullopt;
  if (!range || range->size() != 1 || range->front().size().constant < 1 || rise == 0) {
    return std::nullopt;
  }
  shape.first = range->front().low;
  shape.last = range->front().high;
  return shape;
}

/// Returns the least move up that keeps the invariants, or 1 if an equation allows none.
Int step_along(const Coset& coset, std::size_t axis) {
  Int step = 1;
  for (const auto& [form, modulus] : coset.invariants) {
    step = modulus == 0 ? step : lcm(step, Int(modulus / gcd(modulus, form[axis])));
  }
  return step;
}

}  // namespace

bool Coset::contains(const Vector& point) const {
  const Vector move = lattice::difference(point, start);
  return std::ranges::all_of(invariants, [&](const lattice::Congruence& rule) { return rule.holds_for(move); });
}

Trapezoid::Line Trapezoid::length() const {
  return {upper.rise - lower.rise,
          {upper.offset.constant - lower.offset.constant + 1, upper.offset.slope - lower.offset.slope}};
}

Affine Trapezoid::length_at(const Affine& column) const {
  const auto [rise, offset] = length();
  return {rise * column.constant + offset.constant, rise * column.slope + offset.slope};
}

std::optional<Box> count_box(const std::vector<Inequality>& sides, const Coset& coset) {
  Box box{paired(sides).value_or(std::vector<Box::Side>())};
  if (box.sides.size() != coset.start.size()) {
    return std::nullopt;
  }
  std::size_t used = 0;
  for (Box::Side& side : box.sides) {
    const auto invariant = std::ranges::find(coset.invariants, side.form, &lattice::Congruence::coefficients);
    const Int step = invariant == coset.invariants.end() ? Int(1) : invariant->modulus;
    used += step > 1 ? 1 : 0;
    if (step == 0 || !set_step(side, step, coset.start)) {
      return std::nullopt;
    }
  }
  if (used < coset.invariants.size()) {
    return std::nullopt;
  }
  if (std::ranges::all_of(box.sides, [](const Box::Side& side) { return size_of(side.form) == 1; })) {
    return box;
  }
  if (box.sides.size() != 2) {
    return std::nullopt;
  }
  const Vector u = box.sides[0].form;
  const Vector v = box.sides[1].form;
  const Int determinant = u[0] * v[1] - u[1] * v[0];
  if (abs(determinant) != 1 && !(u == Vector{1, 1} && v == Vector{1, -1} && link_parities(box, coset.start))) {
    return std::nullopt;
  }
  solve_for_variables(box, determinant);
  return box;
}

std::optional<Periodic> count_periodic(const std::vector<Inequality>& sides, const Coset& coset) {
  const auto ranges = rectangle_of(sides);
  if (!ranges || std::ranges::count(coset.invariants, 0, &lattice::Congruence::modulus) > 0) {
    return std::nullopt;
  }
  Periodic table{*ranges, step_along(coset, 0), step_along(coset, 1)};
  if (table.period > kLongestPeriod || table.step > kTallestColumn) {
    return std::nullopt;
  }
  for (Int x = 0; x < table.period; ++x) {
    for (Int y = 0; y < table.step; ++y) {
      if (coset.contains({x, y})) {
        table.rows.push_back(
            {x, count_in_class(table.ranges[0], x, table.period), y, count_in_class(table.ranges[1], y, table.step)});
      }
    }
  }
  return table;
}

std::optional<Trapezoid> count_trapezoid(const std::vector<Inequality>& sides) {
  if (sides.empty() || sides.front().coefficients.size() != 2) {
    return std::nullopt;
  }
  const std::optional<Trapezoid> by_x = trapezoid_across(sides, 0);
  return by_x ? by_x : trapezoid_across(sides, 1);
}

std::optional<Columns> count_columns(const Cells& cells, const Coset& coset, Budget& budget) {
  const std::optional<Interval> xs = range_over(cells, {1, 0}, budget);
  const std::optional<Interval> ys = range_over(cells, {0, 1}, budget);
  if (!xs || !ys) {
    return std::nullopt;
  }
  const std::size_t across = ys->length() < xs->length() ? 1 : 0;
  const Interval& values = across == 0 ? *xs : *ys;
  const Interval& others = across == 0 ? *ys : *xs;
  // The straight sides around a curve may leave a column to spare at each end.
  if (values.length() > kMostColumns + 2 || others.length() > kTallestColumn) {
    return std::nullopt;
  }
  const Membership region(cells, budget);
  Columns table{across, step_along(coset, 1 - across)};
  std::size_t used = 0;
  Vector point(2);
  for (point[across] = values.low; point[across] <= values.high; ++point[across]) {
    bool meets_region = false;
    std::vector<Interval> found;
    Int& other = point[1 - across];
    for (other = others.low; other <= others.high; ++other) {
      const bool is_inside = region.contains(lattice::to_row(point));
      meets_region = meets_region || is_inside;
      if (is_inside && coset.contains(point)) {
        found.push_back({other, other});
      }
    }
    if (meets_region || used > 0) {
      table.columns.push_back({point[across], merged(found, table.step), to_int(std::ssize(found))});
      used = meets_region ? table.columns.size() : used;
    }
  }
  table.columns.resize(used);
  const auto is_short = [](const Columns::Column& column) { return column.runs.size() <= kMostRunsInAColumn; };
  return used > 0 && std::ranges::all_of(table.columns, is_short) ? std::optional(table) : std::nullopt;
}

}  // namespace jugada::frog::argument
