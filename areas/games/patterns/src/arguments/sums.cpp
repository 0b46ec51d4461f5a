#include <algorithm>
#include <set>
#include <utility>

#include "jugada/games/heap_rules.hpp"
#include "jugada/patterns/position_arguments.hpp"
#include "jugada/patterns/rule_kinds.hpp"

namespace jugada::patterns {
namespace {

using games::Heap;
using games::Position;

/// Holds the heaps that have a move and no twin.
struct Unpaired {
  Position heaps;
  bool has_pair = false;
  bool has_idle_heaps = false;
};

Unpaired unpaired_of(const Position& position, games::Solver& solver) {
  Unpaired found;
  for (const Heap& heap : position) {
    if (solver.options(heap, 1).list.empty()) {
      found.has_idle_heaps = true;
    } else if (std::erase(found.heaps, heap) > 0) {
      found.has_pair = true;
    } else {
      found.heaps.push_back(heap);
    }
  }
  return found;
}

/// A long row has too many options to list, so the even cuts near its middle are tried as well.
std::vector<Position> mirror_candidates(const Heap& heap, const Position& others, games::Solver& solver) {
  constexpr std::size_t kMostListed = 400;
  constexpr int kMostTaken = 8;
  std::vector<Position> found = solver.options(heap, kMostListed).list;
  std::vector<Position> guessed = {others};
  for (std::size_t part = 0; others.empty() && part < heap.size(); ++part) {
    for (int taken = heap[part] % 2 == 0 ? 0 : 1; taken <= kMostTaken && taken < heap[part]; taken += 2) {
      Heap half = heap;
      half[part] = (heap[part] - taken) / 2;
      guessed.push_back({half, half});
    }
  }
  std::ranges::copy_if(guessed, std::back_inserter(found),
                       [&](const Position& to) { return !to.empty() && solver.is_option(heap, to); });
  return found;
}

/// Adds the rows of the heap's options, and then its own. Returns false if the table grows too long.
bool add_rows(std::vector<ByValues::Row>& rows, const Heap& heap, std::size_t depth, games::Solver& solver) {
  constexpr std::size_t kMostRows = 14;
  constexpr std::size_t kMostOptions = 8;
  if (std::ranges::count(rows, heap, &ByValues::Row::heap) > 0) {
    return true;
  }
  const games::Options options = solver.options(heap, kMostOptions);
  ByValues::Row row{heap, options.list};
  for (const Position& option : options.list) {
    if (!options.is_whole || depth == kMostRows ||
        !std::ranges::all_of(option, [&](const Heap& part) { return add_rows(rows, part, depth + 1, solver); })) {
      return false;
    }
    row.option_values.push_back(*solver.value(option));
  }
  row.value = *solver.value({heap});
  rows.push_back(std::move(row));
  return rows.size() <= kMostRows;
}

std::optional<ByValues> by_period(const Ranges& amounts) {
  constexpr std::size_t kMostValues = 40;
  constexpr std::size_t kMostAmounts = 6;
  const std::optional<std::vector<FastInt>> members = amounts.members(kMostAmounts);
  if (!members || members->back() >= static_cast<int>(kMostValues)) {
    return std::nullopt;
  }
  const std::ptrdiff_t window = static_cast<std::ptrdiff_t>(members->back().word());
  std::vector<int> values;
  while (values.size() < kMostValues) {
    std::set<int> seen;
    for (const FastInt& amount : *members) {
      if (amount <= std::ssize(values)) {
        seen.insert(*(values.end() - static_cast<std::ptrdiff_t>(amount.word())));
      }
    }
    for (values.push_back(0); seen.contains(values.back());) {
      ++values.back();
    }
    for (std::ptrdiff_t period = 1; period + window <= std::ssize(values); ++period) {
      if (std::equal(values.end() - window, values.end(), values.end() - window - period)) {
        return ByValues{.source = ByValues::Source::period,
                        .amounts = amounts,
                        .first_values = values,
                        .period = static_cast<std::size_t>(period)};
      }
    }
  }
  return std::nullopt;
}

}  // namespace

std::optional<ByMirror> by_mirror(const games::Rules& rules, const Position& position, games::Solver& solver,
                                  Budget& budget) {
  constexpr std::size_t kMostUnpaired = 3;
  const rules::Rule* const rule = games::written_rule(rules);
  if (rule == nullptr || !only_shrinks(*rule, budget)) {
    return std::nullopt;
  }
  const auto if_paired = [&](std::optional<games::Move> first) {
    Position left = first ? after(position, *first) : position;
    const Unpaired rest = unpaired_of(left, solver);
    return rest.heaps.empty() && rest.has_pair
               ? std::optional(ByMirror{std::move(first), std::move(left), rest.has_idle_heaps})
               : std::nullopt;
  };
  const Position unpaired = unpaired_of(position, solver).heaps;
  if (unpaired.empty() || unpaired.size() > kMostUnpaired) {
    return if_paired(std::nullopt);
  }
  for (const Heap& heap : unpaired) {
    Position others = unpaired;
    std::erase(others, heap);
    std::ranges::sort(others);
    for (const Position& to : mirror_candidates(heap, others, solver)) {
      if (auto found = if_paired(
              games::Move{static_cast<std::size_t>(std::ranges::find(position, heap) - position.begin()), to})) {
        return found;
      }
    }
  }
  return std::nullopt;
}

std::optional<ByValues> by_values(const games::Rules& rules, const Position& position, games::Solver& solver,
                                  Budget& budget) {
  if (rules.name == "staircase") {
    return position.size() == 1 ? std::optional(ByValues{.source = ByValues::Source::steps}) : std::nullopt;
  }
  const rules::Rule* const rule = games::written_rule(rules);
  const std::optional<Ranges> amounts = rule == nullptr ? std::nullopt : amounts_of(*rule, budget);
  if (amounts && amounts->parts().size() == 1 && amounts->hull().low == 1) {
    return ByValues{.source = ByValues::Source::remainder, .amounts = *amounts};
  }
  ByValues found;
  if (solver.value(position) &&
      std::ranges::all_of(position, [&](const Heap& heap) { return add_rows(found.rows, heap, 0, solver); })) {
    return found;
  }
  return amounts ? by_period(*amounts) : std::nullopt;
}

}  // namespace jugada::patterns
