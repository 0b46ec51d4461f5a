#include "jugada/karel_setting/shape.hpp"

#include <algorithm>
#include <numeric>
#include <set>

#include "linear_fit.hpp"
#include "measure.hpp"

namespace jugada::karel {
namespace {

constexpr std::int64_t kFloorOfNumbers = 3;
constexpr std::size_t kLeastValuesOfPattern = 4;  // With fewer, a common remainder or a relation is chance.

Layout layout_of(std::span<const Specimen> cases, const Recomputed& recomputed) {
  Layout layout;
  std::set<Cell> cells;
  std::set<Beepers> free_bags;
  Cell corner;
  for (std::size_t index = 0; index < cases.size(); ++index) {
    const World& world = cases[index].world;
    const auto is_of_bag = [](const Recomputed::Entry& entry) {
      return std::holds_alternative<Recomputed::Bag>(entry.target);
    };
    if (world.karel.bag != kInfinite && std::ranges::none_of(recomputed.entries(index), is_of_bag)) {
      free_bags.insert(world.karel.bag);
    }
    const Robot& first = cases.front().world.karel;
    layout.start_varies =
        layout.start_varies || world.karel.cell != first.cell || world.karel.direction != first.direction;
    layout.has_walls = layout.has_walls || !world.walls.empty();
    for (const Pile& pile : world.piles) {
      corner = {std::max(corner.x, pile.cell.x), std::max(corner.y, pile.cell.y)};
      if (cells.size() <= kMostParts) {
        cells.insert(pile.cell);
      }
    }
  }
  layout.bag_varies = free_bags.size() >= kLeastValuesOfPattern;
  if (cells.size() <= kMostParts) {
    layout.cells.assign(cells.begin(), cells.end());
  }
  if (!cells.empty()) {
    layout.lines = corner.y <= 3   ? std::vector{Line::row1, Line::row2, Line::row3}
                   : corner.x <= 3 ? std::vector{Line::column1, Line::column2, Line::column3}
                                   : std::vector{Line::row1, Line::column1, Line::each_row, Line::each_column};
  }
  return layout;
}

/// Gathers the values that the cases show of one property.
struct Sightings {
  Range range{.low = kUnbounded, .high = -1, .modulus = 0};
  std::vector<std::int64_t> first_values;  // They are distinct.

  void add(std::int64_t value, TraitKind kind) {
    if (first_values.size() < kLeastValuesOfPattern && std::ranges::count(first_values, value) == 0) {
      first_values.push_back(value);
    }
    range.low = std::min(range.low, value);
    range.high = std::max(range.high, value);
    range.modulus = std::gcd(range.modulus, value - first_values.front());
    range.members |= kind == TraitKind::set ? std::uint64_t{1} << value : 0;
  }

  bool can_be_kept(TraitKind kind) const {
    return kind == TraitKind::flag ? range.low == 1 : kind > TraitKind::constant || range.low == range.high;
  }

  Range seen(TraitKind kind) const {
    const bool has_remainder =
        (kind == TraitKind::side || kind == TraitKind::count) && first_values.size() == kLeastValuesOfPattern;
    Range settled = range;
    settled.modulus = has_remainder ? range.modulus : 1;
    settled.remainder = range.low % settled.modulus;
    return settled;
  }
};

Range widened(Range range, TraitKind kind, Reach reach) {
  if (kind >= TraitKind::side && range.low < range.high) {
    const bool goes_far = reach == Reach::far && kind != TraitKind::value;
    range.low = std::min(range.low, goes_far ? 1 : kFloorOfNumbers);
    range.high = goes_far && kind == TraitKind::count ? kUnbounded : range.high;
  }
  return range;
}

/// Whether every value that `measure_with` reads is in its range. It stops at the first that is not.
template <typename Measure>
bool is_within(const std::bitset<kProperties>& kept, const std::vector<Range>& ranges, Measure measure_with) {
  Gauge gauge{.wanted = kept};
  gauge.read = [&](Property property, std::int64_t value) {
    if (!ranges[property.index()].holds(value)) {
      gauge.wanted.reset();
    }
  };
  measure_with(gauge);
  return gauge.wanted.any();  // The width, at least, is always kept.
}

}  // namespace

Shape::Shape(std::span<const Specimen> cases, Budget& budget)
    : recomputed_(cases), layout_(layout_of(cases, recomputed_)) {
  learn_ranges(cases, budget);
  if (layout_.has_walls) {
    learn_relations(cases);
  }
}

void Shape::learn_ranges(std::span<const Specimen> cases, Budget& budget) {
  std::vector<Sightings> sightings(kProperties);
  Gauge gauge;
  gauge.wanted.set();
  gauge.read = [&](Property property, std::int64_t value) {
    Sightings& sighted = sightings[property.index()];
    sighted.add(value, info(property.trait).kind);
    gauge.wanted[property.index()] = sighted.can_be_kept(info(property.trait).kind);
  };
  for (const Specimen& specimen : cases) {
    budget.spend(specimen.size.items + specimen.size.cells);
    Survey survey(specimen.world);
    measure(survey, layout_, gauge);
    if (specimen.result) {
      measure_result(specimen.world, *specimen.result, gauge);
    }
  }

  seen_.resize(kProperties);
  ranges_.fill(seen_);
  for (std::size_t index = 0; index < kProperties; ++index) {
    if (gauge.wanted[index] && !sightings[index].first_values.empty()) {
      const TraitKind kind = info(Property::at(index).trait).kind;
      kept_[index] = true;
      seen_[index] = sightings[index].seen(kind);
      ranges_[0][index] = widened(seen_[index], kind, Reach::near);
      ranges_[1][index] = widened(seen_[index], kind, Reach::far);
    }
  }
}

void Shape::learn_relations(std::span<const Specimen> cases) {
  std::vector<Quantity> quantities = {Quantity::width,     Quantity::height,       Quantity::piles,   Quantity::walls,
                                      Quantity::used_rows, Quantity::used_columns, Quantity::top_wall};
  if (!keeps({Trait::region_everything})) {
    quantities.insert(quantities.end(), {Quantity::region_width, Quantity::region_height, Quantity::region_cells});
  }
  std::vector<std::vector<std::int64_t>> amounts(quantities.size());
  for (const Specimen& specimen : cases) {
    Survey survey(specimen.world);
    for (std::size_t index = 0; index < quantities.size(); ++index) {
      amounts[index].push_back(survey.amount(quantities[index]));
    }
  }
  for (std::size_t index = 1; index < quantities.size(); ++index) {
    for (std::size_t base = 0; base < index; ++base) {
      std::vector<std::array<std::int64_t, 2>> points;
      for (std::size_t at = 0; at < cases.size(); ++at) {
        points.push_back({amounts[base][at], amounts[index][at]});
      }
      if (const std::optional<LinearRule> rule = fit_line(quantities[base], points, kLeastValuesOfPattern)) {
        relations_.push_back({quantities[index], *rule});
        break;
      }
    }
  }
}

bool Shape::fits(const World& world, Reach reach) const {
  Survey survey(world);
  return is_within(kept_, ranges_[static_cast<std::size_t>(reach)],
                   [&](Gauge& gauge) { measure(survey, layout_, gauge); }) &&
         std::ranges::all_of(relations_, [&](const Relation& relation) {
           const LinearRule& rule = relation.rule;
           return survey.amount(relation.quantity) * rule.divisor ==
                  rule.factor * survey.amount(rule.base) + rule.offset;
         });
}

bool Shape::fits_result(const World& start, const Result& result) const {
  return is_within(kept_, seen_, [&](Gauge& gauge) { measure_result(start, result, gauge); });
}

std::vector<Excess> Shape::beyond(const World& world) const {
  std::vector<Excess> excesses;
  Gauge gauge{.wanted = kept_};
  gauge.read = [&](Property property, std::int64_t value) {
    if (const Range& seen = seen_[property.index()]; !seen.holds(value)) {
      excesses.push_back({property, value, seen});
      gauge.wanted[property.index()] = false;
    }
  };
  Survey survey(world);
  measure(survey, layout_, gauge);
  return excesses;
}

std::vector<Assumption> Shape::assumptions(Reach reach) const {
  std::vector<Assumption> assumed;
  for (std::size_t index = 0; index < kProperties; ++index) {
    if (kept_[index]) {
      assumed.push_back({Property::at(index), range_of(Property::at(index), reach)});
    }
  }
  return assumed;
}

bool Shape::is_fixed(Axis axis) const {
  const Range& range = seen_[Property{axis == Axis::x ? Trait::width : Trait::height}.index()];
  return range.low == range.high;
}

Range Shape::values_at(Cell cell) const {
  Range values{.low = 1, .high = keeps({Trait::pile_values}) ? kUnbounded : 0};
  const auto narrow = [&](Trait trait, std::size_t part) {
    const Range& range = range_of({trait, static_cast<std::uint8_t>(part)}, Reach::near);
    values.low = std::max(values.low, range.low);
    values.high = std::min(values.high, range.high);
  };
  narrow(Trait::pile_values, 0);
  if (cell.y <= 3) {
    narrow(Trait::line_values, static_cast<std::size_t>(Line::row1) + cell.y - 1);
  }
  if (cell.x <= 3) {
    narrow(Trait::line_values, static_cast<std::size_t>(Line::column1) + cell.x - 1);
  }
  if (const auto own = std::ranges::find(layout_.cells, cell); own != layout_.cells.end()) {
    narrow(Trait::cell_value, own - layout_.cells.begin());
  }
  return values;
}

}  // namespace jugada::karel
