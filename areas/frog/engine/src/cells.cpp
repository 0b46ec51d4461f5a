#include "cells.hpp"

#include <algorithm>
#include <iterator>
#include <set>
#include <utility>

#include "jugada/core/digit_tally.hpp"
#include "jugada/core/error.hpp"
#include "jugada/lattice/counting.hpp"
#include "jugada/messages/frog.hpp"
#include "polynomial.hpp"

namespace jugada::frog {
namespace {

using Kind = Expression::Kind;
using lattice::Interval;

constexpr std::size_t kMostSplits = 200'000;

/// If no term of a curve but its constant is ever positive in the cell, that constant bounds each of them, and so their
/// variables: as in xy <= 100 with x, y >= 1, or in x^4 + y^4 <= 100.
void bound_by_terms(const lattice::Curve& curve, Polyhedron& polyhedron, Budget& budget) {
  std::vector<int> signs;  // A sign is 0 if the coordinate takes both.
  Vector least_sizes;
  for (std::size_t axis = 0; axis < polyhedron.dimension; ++axis) {
    const Vector form = lattice::unit_vector(polyhedron.dimension, axis);
    const Int high = polyhedron.highest(form, budget).value_or(1);
    const Int low = -polyhedron.highest(lattice::negated(form), budget).value_or(1);
    signs.push_back(low >= 0 ? 1 : (high <= 0 ? -1 : 0));
    least_sizes.push_back(std::max<Int>({low, -high, 0}));
  }
  Int room = 0;
  for (const auto& [coefficient, axes] : curve.terms) {
    int sign = coefficient.sign();
    std::ranges::for_each(axes, [&, &all = axes](std::uint8_t axis) {
      sign *= signs[axis] == 0 && std::ranges::count(all, axis) % 2 == 0 ? 1 : signs[axis];
    });
    if (axes.empty()) {
      room = std::max<Int>(coefficient.exact(), 0);
    } else if (sign >= 0) {
      return;
    }
  }
  for (const auto& [coefficient, axes] : curve.terms) {
    for (const std::uint8_t axis : std::set(axes.begin(), axes.end())) {
      Int others = abs(coefficient).exact();
      std::ranges::for_each(axes, [&](std::uint8_t other) { others *= other == axis ? Int(1) : least_sizes[other]; });
      if (others > 0) {
        Int size = room / others;
        mpz_root(size.get_mpz_t(), size.get_mpz_t(), static_cast<unsigned>(std::ranges::count(axes, axis)));
        polyhedron.cut(lattice::unit_vector(polyhedron.dimension, axis), {-size, size});
      }
    }
  }
}

class Splitter {
 public:
  Splitter(const Region& region, const Int& fineness, Budget& budget)
      : has_rounding_(rounds(region.condition)), unit_(fraction(1, fineness)), budget_(budget), memory_(budget) {}

  /// Deals a cell out between the parts where the condition holds and those where it fails. Null drops a part.
  void sort_out(const Expression& condition, const Cell& cell, Cells* holds, Cells* fails) {
    switch (condition.kind) {
      case Kind::all: narrow(condition, cell, true, holds, fails); break;
      case Kind::any: narrow(condition, cell, false, holds, fails); break;
      case Kind::negation: {
        Cells* const inner_holds = fails;
        Cells* const inner_fails = holds;
        sort_out(condition.operands.front(), cell, inner_holds, inner_fails);
        break;
      }
      default:
        if (const auto forms = fails == nullptr ? as_minimum(condition.operands.front(), 1) : Forms();
            forms.size() > 1) {
          Cells open{cell};
          for (auto form = forms.begin(); form != forms.end() && !open.empty(); ++form) {
            divide(std::exchange(open, {}).front(), form->as_condition(condition.kind == Kind::above_zero), &open,
                   nullptr);
          }
          std::ranges::move(open, std::back_inserter(*holds));
          break;
        }
        for (const Patch& patch : expand(condition.operands.front(), cell)) {
          divide(patch.cell, patch.value.as_condition(condition.kind == Kind::above_zero), holds, fails);
        }
        break;
    }
  }

 private:
  /// Represents a cell on which a number is a polynomial.
  struct Patch {
    Cell cell;
    Polynomial value;
  };

  using Forms = std::vector<Polynomial>;

  /// Returns linear forms whose least is the number times `factor`, or none. So max(|x|, |y|) <= 9 is one cell.
  Forms as_minimum(const Expression& number, const Rational& factor) const {
    const std::vector<Expression>& operands = number.operands;
    if (operands.empty()) {
      return {leaf(number).times(Polynomial(factor), budget_)};
    }
    if (number.kind == Kind::product && operands.size() == 2) {
      const std::size_t at = operands[0].kind == Kind::constant ? 0 : 1;
      return operands[at].kind == Kind::constant ? as_minimum(operands[1 - at], factor * operands[at].value) : Forms();
    }
    if (number.kind == Kind::absolute) {
      const Forms inner = factor < 0 ? as_minimum(operands[0], factor) : Forms();
      return inner.size() == 1 ? Forms{inner[0], Polynomial().plus(-1, inner[0])} : Forms();
    }
    const bool is_sum = number.kind == Kind::sum;
    if (!is_sum && number.kind != (factor < 0 ? Kind::maximum : Kind::minimum)) {
      return {};
    }
    Forms forms(is_sum ? 1 : 0);
    for (const Expression& operand : operands) {
      Forms more = as_minimum(operand, factor);
      if (more.empty() || (is_sum && more.size() > 1 && forms.size() > 1)) {
        return {};
      }
      if (!is_sum) {
        std::ranges::move(more, std::back_inserter(forms));
        continue;
      }
      if (forms.size() == 1) {
        forms.swap(more);
      }
      std::ranges::for_each(forms, [&](Polynomial& form) { form = form.plus(1, more[0]); });
    }
    return forms;
  }

  /// Each operand settles some parts, and only those where it equals `undecided_if` go on to the next.
  void narrow(const Expression& condition, const Cell& cell, bool undecided_if, Cells* holds, Cells* fails) {
    Cells open{cell};
    // An integer part is split by its values, so it waits for the conditions that bound them.
    for (const bool is_rounding_turn : {false, true}) {
      for (const Expression& operand : condition.operands) {
        if ((has_rounding_ && rounds(operand)) != is_rounding_turn) {
          continue;
        }
        for (const Cell& part : std::exchange(open, {})) {
          sort_out(operand, part, undecided_if ? &open : holds, undecided_if ? fails : &open);
        }
      }
    }
    if (Cells* const rest = undecided_if ? holds : fails) {
      std::ranges::move(open, std::back_inserter(*rest));
    }
  }

  /// A condition that takes nothing from the cell leaves no side on it.
  void divide(const Cell& cell, const Polynomial& condition, Cells* holds, Cells* fails) {
    Cell inside = cell;
    Cell outside = cell;
    condition.cut(inside);
    Polynomial(-1).plus(-1, condition).cut(outside);
    const bool has_inside = !inside.polyhedron.is_empty(budget_);
    const bool has_outside = !has_inside || !outside.polyhedron.is_empty(budget_);
    if (!has_inside || !has_outside) {
      inside = outside = cell;
    } else if (++splits_ > kMostSplits) {
      throw LimitReached(Limit::size, messages::frog::too_many_cells(kMostSplits));
    } else {
      memory_.grow(64 * (cell.polyhedron.sides.size() + 4 * cell.curves.size() + 1) * (cell.polyhedron.dimension + 2));
    }
    if (has_inside && holds != nullptr) {
      holds->push_back(std::move(inside));
    }
    if (has_outside && fails != nullptr) {
      fails->push_back(std::move(outside));
    }
  }

  Polynomial leaf(const Expression& number) const {
    switch (number.kind) {
      case Kind::constant: return Polynomial(number.value);
      case Kind::parameter: return {1, Polynomial::kParameter};
      default: return {unit_, static_cast<std::uint8_t>(number.index)};
    }
  }

  std::vector<Patch> expand(const Expression& number, const Cell& cell) {
    if (number.operands.empty()) {
      return {{cell, leaf(number)}};
    }
    std::vector<Patch> patches = expand(number.operands.front(), cell);
    if (number.kind == Kind::absolute) {
      for (const Patch& patch : std::exchange(patches, {})) {
        combine(Kind::maximum, patch, Polynomial().plus(-1, patch.value), patches);
      }
    } else if (number.kind == Kind::floor || number.kind == Kind::fractional_part) {
      for (Patch& patch : std::exchange(patches, {})) {
        split_by_floor(number.kind, std::move(patch), patches);
      }
    } else if (number.kind == Kind::power) {
      for (Patch& patch : patches) {
        const Polynomial base = patch.value;
        for (std::size_t done = 1; done < number.index; ++done) {
          patch.value = patch.value.times(base, budget_);
        }
      }
    }
    for (std::size_t index = 1; index < number.operands.size(); ++index) {
      for (const Patch& so_far : std::exchange(patches, {})) {
        for (Patch& next : expand(number.operands[index], so_far.cell)) {
          combine(number.kind, std::move(next), so_far.value, patches);
        }
      }
    }
    return patches;
  }

  /// Halves the range of the patch's value until each part has one integer part.
  void split_by_floor(Kind kind, Patch patch, std::vector<Patch>& patches) {
    Polyhedron& polyhedron = patch.cell.polyhedron;
    for (auto curve = patch.cell.curves.begin(); curve != patch.cell.curves.end() && !polyhedron.is_empty(budget_);
         ++curve) {
      bound_by_terms(*curve, polyhedron, budget_);
    }
    if (polyhedron.is_empty(budget_)) {
      return;
    }
    const std::optional<Int> largest = patch.value.largest_in(polyhedron, budget_);
    if (!largest) {
      throw LimitReached(Limit::unsupported, messages::frog::unbounded_rounding());
    }
    std::vector<std::pair<Cell, Interval>> pending{{patch.cell, {-*largest, *largest}}};
    while (!pending.empty()) {
      auto [cell, values] = std::move(pending.back());
      pending.pop_back();
      budget_.spend(256);
      if (values.low == values.high) {
        const Polynomial whole{Rational(values.low)};
        patches.push_back({std::move(cell), kind == Kind::floor ? whole : patch.value.plus(-1, whole)});
        continue;
      }
      const Int middle = ceil_div(values.low + values.high, 2);
      Cells upper;
      Cells lower;
      divide(cell, patch.value.plus(-1, Polynomial(Rational(middle))).as_condition(false), &upper, &lower);
      if (!upper.empty()) {
        pending.emplace_back(std::move(upper.front()), Interval{middle, values.high});
      }
      if (!lower.empty()) {
        pending.emplace_back(std::move(lower.front()), Interval{values.low, middle - 1});
      }
    }
  }

  void combine(Kind kind, Patch patch, const Polynomial& other, std::vector<Patch>& patches) {
    budget_.spend(256);
    if (kind == Kind::sum || kind == Kind::product) {
      patch.value = kind == Kind::sum ? patch.value.plus(1, other) : patch.value.times(other, budget_);
      patches.push_back(std::move(patch));
      return;
    }
    Cells larger;
    Cells smaller;
    divide(patch.cell, patch.value.plus(-1, other).as_condition(false), &larger, &smaller);
    for (Cell& cell : larger) {
      patches.push_back({std::move(cell), kind == Kind::maximum ? patch.value : other});
    }
    for (Cell& cell : smaller) {
      patches.push_back({std::move(cell), kind == Kind::maximum ? other : patch.value});
    }
  }

  bool has_rounding_;
  Rational unit_;
  Budget& budget_;
  Reservation memory_;
  std::size_t splits_ = 0;
};

}  // namespace

bool rounds(const Expression& condition) {
  return condition.find(Kind::floor) != nullptr || condition.find(Kind::fractional_part) != nullptr;
}

Cells cells_of(const Region& region, const Polyhedron& within, Budget& budget, const Int& fineness) {
  Cells cells;
  Splitter(region, fineness, budget).sort_out(region.condition, Cell{within}, &cells, nullptr);
  for (Cell& cell : cells) {
    for (auto curve = cell.curves.begin(); curve != cell.curves.end() && !cell.polyhedron.is_empty(budget); ++curve) {
      bound_by_terms(*curve, cell.polyhedron, budget);
    }
  }
  std::erase_if(cells, [&](const Cell& cell) { return !cell.curves.empty() && cell.polyhedron.is_empty(budget); });
  return cells;
}

Cells cells_of(const Places& places, const Polyhedron& within, Budget& budget) {
  if (places.region) {
    return cells_of(*places.region, within, budget);
  }
  Cells cells;
  for (const Vector& point : places.points) {
    Cell cell{within};
    for (std::size_t axis = 0; axis < point.size(); ++axis) {
      cell.polyhedron.cut(lattice::unit_vector(within.dimension, axis), {point[axis], point[axis]});
    }
    if (!cell.polyhedron.is_empty(budget)) {
      cells.push_back(std::move(cell));
    }
  }
  return cells;
}

Cell intersection(Cell cell, const Polyhedron& polyhedron) {
  std::ranges::for_each(polyhedron.sides, [&](const lattice::Inequality& side) { cell.polyhedron.cut(side); });
  return cell;
}

Cells narrowed(Cells cells, const Vector& form, const Interval& values, Budget& budget) {
  std::ranges::for_each(cells, [&](Cell& cell) { cell.polyhedron.cut(form, values); });
  std::erase_if(cells, [&](const Cell& cell) { return cell.polyhedron.is_empty(budget); });
  return cells;
}

std::optional<Interval> range_over(const Cells& cells, const Vector& form, Budget& budget) {
  std::optional<Interval> hull;
  for (const Cell& cell : cells) {
    const std::optional<Interval> range = cell.polyhedron.range_of(form, budget);
    if (!range) {
      return std::nullopt;
    }
    hull = hull ? Interval{std::min(hull->low, range->low), std::max(hull->high, range->high)} : range;
  }
  return hull;
}

std::optional<Int> count_in(const std::vector<lattice::Family>& families, const Cells& cells, Budget& budget) {
  Int total = 0;
  for (const lattice::Family& family : families) {
    for (const Cell& cell : cells) {
      const std::optional<Int> part = lattice::count_points(family, cell, budget);
      if (!part) {
        return std::nullopt;
      }
      total += *part;
    }
  }
  return total;
}

std::optional<lattice::Formula> formula_in(const std::vector<lattice::Family>& families, const Cells& cells,
                                           std::size_t longest, Budget& budget) {
  std::vector<Polyhedron> polyhedra(cells.size());
  std::ranges::transform(cells, polyhedra.begin(), &Cell::polyhedron);
  return lattice::count_formula(families, polyhedra, budget, longest);
}

std::optional<Vector> some_point_in(const std::vector<lattice::Family>& families, const Cells& cells, Budget& budget) {
  std::vector<Vector> points;
  for (const lattice::Family& family : families) {
    for (const Cell& cell : cells) {
      if (const std::optional<lattice::Ray> ray = lattice::endless_ray(family, cell, budget)) {
        return ray->point;
      }
      if (lattice::list_points(family, cell, 1, points, budget); !points.empty()) {
        return points.front();
      }
    }
  }
  return std::nullopt;
}

std::vector<Vector> points_in(const std::vector<lattice::Family>& families, const Cells& cells, std::size_t most,
                              Budget& budget) {
  std::vector<Vector> points;
  DigitTally digits;
  for (const lattice::Family& family : families) {
    for (const Cell& cell : cells) {
      const std::size_t before = points.size();
      lattice::list_points(family, cell, most, points, budget);
      std::ranges::for_each(std::span(points).subspan(before), [&](const Vector& point) { digits.add(point); });
    }
  }
  std::ranges::sort(points);
  return points;
}

}  // namespace jugada::frog
