#include "counting/ranges.hpp"

#include <algorithm>

#include "jugada/core/digit_tally.hpp"
#include "jugada/core/error.hpp"
#include "jugada/messages/games.hpp"
#include "notation/tree.hpp"
#include "word.hpp"

namespace jugada::games {
namespace {

/// Represents `count` heaps from `first`, a period apart.
struct Progression {
  Int first;
  Int count;
};

/// Adds `sign` times the results of the heaps below `end`.
void add_prefix(Histogram& histogram, const HeapTable& table, const Int& end, int sign, Budget& budget) {
  const auto add = [&](std::uint64_t from, std::uint64_t to, const Int& times) {
    std::vector<std::uint32_t> counts;
    for (std::uint64_t heap = from; heap < to; ++heap) {
      budget.spend();
      const std::uint32_t result = table.at(heap);
      counts.resize(std::max<std::size_t>(counts.size(), result + 1));
      ++counts[result];
    }
    for (std::size_t result = 0; result < counts.size(); ++result) {
      histogram[result] += sign * times * counts[result];
    }
  };
  if (const std::optional<Period>& period = table.period(); period && end > exactly(period->length())) {
    const Int repeating = end - exactly(period->preperiod);
    add(0, period->preperiod + *to_int64(repeating % exactly(period->period)), 1);
    add(period->preperiod, period->length(), repeating / exactly(period->period));
  } else {
    add(0, *to_int64(end), 1);
  }
}

template <typename Visit>
void each_losing_progression(const HeapTable& table, const Int& first, const Int& last, Budget& budget, Visit visit) {
  const std::optional<Period>& period = table.period();
  const std::uint64_t end = *to_int64(period ? std::min<Int>(last + 1, exactly(period->length())) : Int(last + 1));
  for (std::uint64_t index = 0; index < end; ++index) {
    budget.spend();
    if (table.at(index) != 0) {
      continue;
    }
    const Int heap = exactly(index);
    if (period && index >= period->preperiod) {
      const Int step = exactly(period->period);
      const Int start = heap + step * std::max(ceil_div(first - heap, step), Int(0));
      visit(Progression{start, floor_div(last - start, step) + 1});
    } else if (heap >= first) {
      visit(Progression{heap, 1});
    }
  }
}

Int step_of(const HeapTable& table) { return exactly(table.period() ? table.period()->period : 1); }

}  // namespace

Int weigh(const Tree& weight, std::span<const Int> names, Budget& budget) {
  Int value = evaluate(weight, static_cast<NodeId>(weight.nodes.size() - 1), names, &budget);
  budget.spend(16 * weight.nodes.size() + bit_length(value) / 8);
  return value;
}

Histogram histogram_of(const HeapTable& table, const Int& first, const Int& last, Budget& budget) {
  Histogram histogram;
  add_prefix(histogram, table, last + 1, 1, budget);
  add_prefix(histogram, table, first, -1, budget);
  std::erase_if(histogram, [](const auto& entry) { return entry.second == 0; });
  return histogram;
}

Int weigh_losing(const HeapTable& table, const Int& first, const Int& last, const Tree& weight, Resources& resources) {
  const std::optional<std::size_t> order = degree(weight, static_cast<NodeId>(weight.nodes.size() - 1), 0);
  const Int step = step_of(table);
  Int total;
  each_losing_progression(table, first, last, resources.budget, [&](const Progression& heaps) {
    const auto term = [&](const Int& index) {
      return weigh(weight, Heap{heaps.first + index * step}, resources.budget);
    };
    if (!order || heaps.count <= exactly(*order)) {
      if (heaps.count > exactly(Resources::kMostStates)) {
        throw LimitReached(Limit::unsupported, messages::games::weight_not_polynomial());
      }
      for (Int index = 0; index < heaps.count; ++index) {
        total += term(index);
      }
      return;
    }
    // Newton's formula adds up the j-th difference at the first term, times C(count, j + 1).
    std::vector<Int> differences;
    for (std::size_t index = 0; index <= *order; ++index) {
      differences.push_back(term(exactly(index)));
    }
    for (Int binomial = heaps.count, j = 1; !differences.empty(); ++j) {
      resources.budget.spend(differences.size() * (1 + bit_length(binomial) / 8));
      total += differences.front() * binomial;
      binomial = binomial * (heaps.count - j) / (j + 1);
      for (std::size_t index = 0; index + 1 < differences.size(); ++index) {
        differences[index] = differences[index + 1] - differences[index];
      }
      differences.pop_back();
    }
  });
  return total;
}

std::vector<Int> list_losing(const HeapTable& table, const Int& first, const Int& last, Budget& budget) {
  std::vector<Int> list;
  DigitTally digits;
  each_losing_progression(table, first, last, budget, [&](const Progression& heaps) {
    for (Int index = 0; index < heaps.count; ++index) {
      digits.add(list.emplace_back(heaps.first + index * step_of(table)));
    }
  });
  std::ranges::sort(list);
  return list;
}

}  // namespace jugada::games
