#include "jugada/frog/count_argument.hpp"

#include <algorithm>
#include <numeric>
#include <utility>

#include "arguments/end_points.hpp"
#include "arguments/listing.hpp"
#include "arguments/shapes.hpp"
#include "arguments/sides.hpp"
#include "arguments/triangular.hpp"
#include "cells.hpp"

namespace jugada::frog::argument {
namespace {

bool is_everywhere(const Region& region) {
  return region.condition.kind == Expression::Kind::all && region.condition.operands.empty();
}

bool mentions(const Expression& expression, std::size_t axis) {
  return (expression.kind == Expression::Kind::variable && expression.index == axis) ||
         std::ranges::any_of(expression.operands, [&](const Expression& part) { return mentions(part, axis); });
}

/// Whether its only curves are squares of one variable each, so that a reader sees where its columns end.
bool has_plain_ends(const Expression& expression) {
  const auto varies = [](const Expression& part) { return part.kind != Expression::Kind::constant; };
  const bool is_plain =
      expression.kind == Expression::Kind::power
          ? expression.index == 2 && !(mentions(expression, 0) && mentions(expression, 1))
          : expression.kind != Expression::Kind::product || std::ranges::count_if(expression.operands, varies) <= 1;
  return is_plain && std::ranges::all_of(expression.operands, has_plain_ends);
}

/// Returns the first shape that the sides have, of those that need no table of columns.
std::optional<RegionCount> by_shape(const Sides& sides, const Coset& coset) {
  if (const std::optional<Box> box = count_box(sides.all, coset)) {
    return RegionCount{.sum_of_absolutes = sides.sum_of_absolutes, .method = *box};
  }
  if (sides.sum_of_absolutes) {
    return std::nullopt;
  }
  if (const std::optional<Periodic> table = count_periodic(sides.all, coset)) {
    return RegionCount{.method = *table};
  }
  const std::optional<Trapezoid> shape = coset.invariants.empty() ? count_trapezoid(sides.all) : std::nullopt;
  return shape ? std::optional(RegionCount{.method = *shape}) : std::nullopt;
}

std::optional<RegionCount> by_columns(const Cells& cells, const Coset& coset, Budget& budget) {
  const std::optional<Columns> table = count_columns(cells, coset, budget);
  return table ? std::optional(RegionCount{.method = *table}) : std::nullopt;
}

std::optional<RegionCount> in_lattice(const Frog& frog, const Region& region, Budget& budget) {
  const std::vector<Triangular> plans = triangular_plans(frog, budget);
  if (plans.empty()) {
    return std::nullopt;
  }
  const std::optional<Sides> sides = read_sides(region, as_they_are(frog.dimension()));
  std::optional<RegionCount> found = is_everywhere(region) ? std::optional(RegionCount()) : std::nullopt;
  const Triangular* plan = plans.data();
  for (std::size_t place = 0; sides && !found && place < plans.size(); ++place) {
    found = by_shape(*sides, {plans[place].invariants, frog.start});
    plan = found ? &plans[place] : plan;
  }
  if (!found && frog.dimension() == 2 && !region.has_parameter() && !rounds(region.condition) &&
      has_plain_ends(region.condition)) {
    found = by_columns(cells_of(region, {2}, budget), {plan->invariants, frog.start}, budget);
  }
  if (found) {
    found->lattice = with_sums(*plan, frog, budget);
  }
  return found;
}

/// Each point is then the start plus the jumps in one way only.
std::optional<RegionCount> of_independent_jumps(const Frog& frog, const Region& region, Budget& budget) {
  const std::size_t size = frog.jumps.size();
  if (size > 2 || lattice::Lattice(frog.jumps, frog.dimension(), budget).basis().size() < size) {
    return std::nullopt;
  }
  const std::optional<Sides> sides = read_sides(region, {frog.start, frog.jumps, true});
  if (!sides || sides->sum_of_absolutes) {
    return std::nullopt;
  }
  const Coset everything{{}, Vector(size)};
  std::optional<RegionCount> found = is_everywhere(region) ? RegionCount() : by_shape(*sides, everything);
  if (const Polyhedron polygon{2, sides->all};
      !found && size == 2 && !region.has_parameter() && !polygon.is_empty(budget)) {
    found = by_columns({{polygon}}, everything, budget);
  }
  if (found) {
    found->sides = sides->all;
  }
  return found;
}

std::optional<CoinCount> of_coins(const Frog& frog, const Region& region) {
  if (frog.start != Vector{0} || std::ranges::min(frog.jumps)[0] < 0 || region.has_parameter()) {
    return std::nullopt;
  }
  const std::optional<Sides> sides = read_sides(region, {{0}, {{1}}, true});
  const auto range = sides && !sides->sum_of_absolutes ? paired(sides->all) : std::nullopt;
  const std::optional<CoinTable> table = range ? coin_table(frog.jumps) : std::nullopt;
  if (!table) {
    return std::nullopt;
  }
  CoinCount count{*table, {range->front().low.constant, range->front().high.constant}};
  const Int& coin = table->coins[0][0];
  for (const CoinTable::Row& row : table->rows) {
    const Int from = std::max(row.least, count.range.low);
    count.paid.push_back(
        {from + floor_mod(row.least - from, coin), count.range.high - floor_mod(count.range.high - row.least, coin)});
  }
  return count;
}

/// Works out what each argument comes to, from the numbers that its text shows.
struct Totaller {
  const Int& n;

  template <typename Items, typename Term>
  static Int sum_over(const Items& items, Term term) {
    return std::accumulate(items.begin(), items.end(), Int(0),
                           [&](const Int& sum, const auto& item) { return Int(sum + term(item)); });
  }

  std::optional<Int> operator()(const RegionCount& count) const { return std::visit(*this, count.method); }
  std::optional<Int> operator()(const Endless& /*endless*/) const { return std::nullopt; }

  std::optional<Int> operator()(const Box& box) const {
    if (box.parity) {
      const auto& [is_alike, even, odd] = *box.parity;
      return Int(even[0].at(n) * (is_alike ? even : odd)[1].at(n) + odd[0].at(n) * (is_alike ? odd : even)[1].at(n));
    }
    Int total = 1;
    std::ranges::for_each(box.sides, [&](const Box::Side& side) { total *= side.size().at(n); });
    return total;
  }

  std::optional<Int> operator()(const Periodic& table) const {
    return sum_over(table.rows, [](const Periodic::Row& row) { return Int(row.columns * row.height); });
  }

  std::optional<Int> operator()(const Trapezoid& shape) const {
    return Int(shape.columns().at(n) * (shape.length_at(shape.first).at(n) + shape.length_at(shape.last).at(n)) / 2);
  }

  std::optional<Int> operator()(const Columns& table) const {
    return sum_over(table.columns, [](const Columns::Column& column) { return column.count; });
  }

  std::optional<Int> operator()(const ProductCount& product) const {
    const auto after = [&](const Int& jumps) {
      Int total = 1;
      for (const ProductCount::Factor& factor : product.factors) {
        total *= jumps * to_int(std::ssize(factor.values) - 1) + 1;
      }
      return total;
    };
    return Int(after(n) + (product.two_colours ? after(n - 1) : Int(0)));
  }

  std::optional<Int> operator()(const MultisetCount& multiset) const {
    Int total = 1;
    for (int bars = 1; bars < std::ssize(multiset.jumps); ++bars) {
      total = total * (n + bars) / bars;
    }
    return total;
  }

  std::optional<Int> operator()(const SwapCount& swap) const {
    const Int terms = std::min<Int>(swap.top, n + 1);
    return Int(terms * (2 * n + 3 - terms) / 2);
  }

  std::optional<Int> operator()(const CoinCount& count) const {
    return sum_over(count.paid,
                    [&](const lattice::Interval& run) { return ceil_div(run.length(), count.table.coins[0][0]); });
  }

  std::optional<Int> operator()(const BoardCount& board) const {
    return sum_over(board.distances, [&](const auto& row) {
      return to_int(std::ranges::count_if(row, [&](const std::optional<int>& cell) { return board.counts(cell); }));
    });
  }

  std::optional<Int> operator()(const ListCount& list) const { return to_int(std::ssize(list.counted)); }
};

}  // namespace

std::optional<CountArgument> find_count_argument(const Frog& frog, const Region& region, Budget& budget) {
  std::optional<CountArgument> found;
  if (!frog.limit && !frog.has_walls()) {
    found = in_lattice(frog, region, budget);
    if (!found) {
      found = of_independent_jumps(frog, region, budget);
    }
    if (!found) {
      found = of_coins(frog, region);
    }
  } else if (is_everywhere(region) && !frog.has_walls() && frog.limit->jumps != Int(0)) {
    found = count_end_points(frog, budget);
  } else if (is_everywhere(region) && !asks_for_formula(frog, region)) {
    found = count_on_board(frog);
  }
  if (!found && !asks_for_formula(frog, region)) {
    found = count_by_list(frog, region);
  }
  return found;
}

std::optional<Int> total_of(const CountArgument& argument, const Int& n) { return std::visit(Totaller{n}, argument); }

bool agrees(const CountArgument& argument, const Frog& frog, const CountAnswer& answer) {
  if (!answer.formula) {
    return total_of(argument, frog.limit ? frog.limit->jumps.value_or(0) : Int(0)) == answer.points;
  }
  // Both are polynomials whose degree is at most the dimension, so that many values and one more settle it.
  bool is_equal = answer.formula->initial.empty() && answer.formula->polynomials.size() == 1;
  for (int n = 0; is_equal && n <= std::ssize(frog.start); ++n) {
    is_equal = total_of(argument, n) == round_down(answer.formula->polynomial_at(n));
  }
  return is_equal;
}

}  // namespace jugada::frog::argument
