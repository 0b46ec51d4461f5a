#include "jugada/karel_setting/recomputed.hpp"

#include <algorithm>
#include <functional>
#include <map>
#include <set>
#include <utility>

#include "edits.hpp"
#include "jugada/core/overloaded.hpp"
#include "linear_fit.hpp"
#include "measure.hpp"

namespace jugada::karel {
namespace {

constexpr std::size_t kLeastValuesOfRule = 3;
constexpr std::int64_t kLargestOfRule = std::numeric_limits<std::int32_t>::max();

using Pool = std::vector<std::size_t>;  // It lists cases by their index.
using ValueOf = std::function<std::uint64_t(const World&)>;

std::optional<LinearRule> rule_for(std::span<const Specimen> cases, const Pool& pool, const ValueOf& value_of) {
  std::set<std::uint64_t> values;
  for (const std::size_t index : pool) {
    values.insert(value_of(cases[index].world));
  }
  if (values.size() < kLeastValuesOfRule || *values.rbegin() > kLargestOfRule) {
    return std::nullopt;
  }
  for (int number = 0; number <= static_cast<int>(Quantity::region_cells); ++number) {
    const auto base = static_cast<Quantity>(number);
    std::vector<std::array<std::int64_t, 2>> points;
    for (const std::size_t index : pool) {
      const World& world = cases[index].world;
      points.push_back({Survey(world).amount(base), static_cast<std::int64_t>(value_of(world))});
    }
    if (const auto rule = fit_line(base, points, kLeastValuesOfRule); rule && rule->divisor == 1) {
      return rule;
    }
  }
  return std::nullopt;
}

/// A cap that forbids its action, or that is the same on worlds of several sizes, does not depend on the world.
std::optional<LinearRule> cap_rule_for(std::span<const Specimen> cases, const Pool& pool, Action action) {
  const ValueOf cap_of = [action](const World& world) { return world.limits.caps[action]; };
  const std::uint64_t cap = cap_of(cases[pool.front()].world);
  std::set<std::pair<std::int64_t, std::int64_t>> sizes;
  for (const std::size_t index : pool) {
    if (cap_of(cases[index].world) != cap) {
      return rule_for(cases, pool, cap_of);
    }
    sizes.emplace(cases[index].size.items, cases[index].size.area);
  }
  const bool is_constant = cap == 0 || (sizes.size() >= kLeastValuesOfRule && cap <= kLargestOfRule);
  return is_constant ? std::optional(LinearRule{.offset = static_cast<std::int64_t>(cap)}) : std::nullopt;
}

template <typename Test>
Pool cases_where(std::span<const Specimen> cases, Test holds) {
  Pool pool;
  for (std::size_t index = 0; index < cases.size(); ++index) {
    if (holds(cases[index].world)) {
      pool.push_back(index);
    }
  }
  return pool;
}

/// Returns the lines that are marked whole in the world.
std::vector<std::int32_t> whole_lines(const World& world, std::int32_t Cell::*line, std::int32_t length) {
  std::map<std::int32_t, std::int32_t> counts;
  for (const Cell cell : world.marks) {
    ++counts[cell.*line];
  }
  std::vector<std::int32_t> lines;
  for (const auto& [number, count] : counts) {
    if (count == length) {
      lines.push_back(number);
    }
  }
  return lines;
}

}  // namespace

Recomputed::Recomputed(std::span<const Specimen> cases) : entries_(cases.size()), has_fixed_cap_(cases.size()) {
  const auto learn = [&](const auto& target, const Pool& pool, const ValueOf& value_of) {
    if (const std::optional<LinearRule> rule = rule_for(cases, pool, value_of)) {
      std::ranges::for_each(pool, [&](std::size_t index) { entries_[index].push_back({target, *rule}); });
    }
  };
  for (const Cell cell : {Cell{1, 1}, Cell{2, 1}, Cell{1, 2}}) {
    const ValueOf pile_of = [cell](const World& world) { return world.pile_at(cell); };
    if (const Pool pool = cases_where(cases, pile_of); pool.size() == cases.size()) {
      learn(cell, pool, pile_of);
    }
  }
  learn(Bag(), cases_where(cases, [](const World& world) { return world.karel.bag != kInfinite; }),
        [](const World& world) { return world.karel.bag; });
  for (const Action action : kActions) {
    learn_cap(cases, action);
  }
  learn_marks(cases);
}

void Recomputed::learn_cap(std::span<const Specimen> cases, Action action) {
  Pool open = cases_where(cases, [action](const World& world) { return world.limits.caps[action] != kNoLimit; });
  for (const auto key : std::array<const std::string Specimen::*, 3>{nullptr, &Specimen::subtask, &Specimen::group}) {
    std::map<std::string, Pool> pools;
    for (const std::size_t index : std::exchange(open, {})) {
      pools[key == nullptr ? "" : cases[index].*key].push_back(index);
    }
    for (const auto& [name, pool] : pools) {
      const std::optional<LinearRule> rule = cap_rule_for(cases, pool, action);
      for (const std::size_t index : pool) {
        if (rule) {
          entries_[index].push_back({action, *rule});
        } else {
          open.push_back(index);
        }
      }
    }
  }
  for (const std::size_t index : open) {
    has_fixed_cap_[index] = true;
  }
}

void Recomputed::learn_marks(std::span<const Specimen> cases) {
  for (const Specimen& specimen : cases) {
    has_marks_.push_back(!specimen.world.marks.empty());
  }
  const Pool pool = cases_where(cases, [](const World& world) { return !world.marks.empty(); });
  if (pool.empty()) {
    return;
  }
  // In a thin world every line of one kind may be whole, so the thickest shows which were meant.
  const World& thickest = cases[std::ranges::max(pool, {}, [&](std::size_t index) {
                            return std::min(cases[index].world.width, cases[index].world.height);
                          })].world;
  marked_cells_ = thickest.marks;
  marked_rows_ = whole_lines(thickest, &Cell::y, thickest.width);
  marked_columns_ = whole_lines(thickest, &Cell::x, thickest.height);
  for (const MarkRule rule :
       {MarkRule::same_cells, MarkRule::karel, MarkRule::piles, MarkRule::all, MarkRule::same_lines}) {
    if (std::ranges::all_of(pool, [&](std::size_t index) {
          const Specimen& specimen = cases[index];
          return (rule != MarkRule::all || std::ssize(specimen.world.marks) == specimen.size.area) &&
                 marks_for(specimen.world, rule) == specimen.world.marks;
        })) {
      mark_rule_ = rule;
      return;
    }
  }
}

std::optional<std::vector<Cell>> Recomputed::marks_for(const World& world, MarkRule rule) const {
  std::vector<Cell> marks;
  switch (rule) {
    case MarkRule::same_cells:
      return std::ranges::all_of(marked_cells_, [&](Cell cell) { return world.contains(cell); })
                 ? std::optional(marked_cells_)
                 : std::nullopt;
    case MarkRule::karel: return std::vector{world.karel.cell};
    case MarkRule::piles: std::ranges::transform(world.piles, std::back_inserter(marks), &Pile::cell); break;
    default:
      for (std::int32_t y = 1; y <= world.height; ++y) {
        if (rule == MarkRule::all || std::ranges::binary_search(marked_rows_, y)) {
          for (std::int32_t x = 1; x <= world.width; ++x) {
            marks.push_back({x, y});
          }
          continue;
        }
        for (const std::int32_t x : marked_columns_) {
          marks.push_back({x, y});
        }
      }
      std::erase_if(marks, [&](Cell cell) { return !world.contains(cell); });
  }
  return marks;
}

bool Recomputed::apply(World& world, std::size_t origin) const {
  // A pile that is recomputed may count itself, so it has to be there first.
  for (const Entry& entry : entries_[origin]) {
    if (const Cell* cell = std::get_if<Cell>(&entry.target)) {
      if (!world.contains(*cell)) {
        return false;
      }
      set_pile(world, *cell, 1);
    }
  }
  Survey survey(world);
  for (const auto& [target, rule] : entries_[origin]) {
    const std::int64_t value = rule.factor * survey.amount(rule.base) + rule.offset;
    if (value < (std::holds_alternative<Cell>(target) ? 1 : 0) || value > kLargestOfRule) {
      return false;
    }
    std::visit(Overloaded{[&](Action action) { world.limits.caps[action] = value; },
                          [&](Bag /*bag*/) { world.karel.bag = static_cast<Beepers>(value); },
                          [&](Cell cell) { set_pile(world, cell, static_cast<Beepers>(value)); }},
               target);
  }
  if (mark_rule_ != MarkRule::moving && has_marks_[origin]) {
    std::optional<std::vector<Cell>> marks = marks_for(world, mark_rule_);
    if (!marks) {
      return false;
    }
    world.marks = std::move(*marks);
  }
  return true;
}

}  // namespace jugada::karel
