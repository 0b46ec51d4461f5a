#include "observed_periods.hpp"

#include <functional>
#include <optional>
#include <vector>

#include "tables/repeats.hpp"

namespace jugada::games {
namespace {

/// `items` describe `heaps` heaps.
template <typename Item, typename Allows>
std::optional<Period> observe(const std::vector<Item>& items, std::size_t heaps, Budget& budget, Allows allows) {
  return first_repeat<Item>(
      items, heaps / 3, std::max<std::size_t>(heaps / 8, 1), heaps, budget, [&](const Period& found) {
        return 2 * found.preperiod <= heaps && heaps - found.preperiod >= 3 * found.period && allows(found);
      });
}

/// Values repeat with a saltus exactly where their differences repeat.
std::optional<Period> observe_values(const std::vector<std::uint32_t>& values, Budget& budget) {
  Storage storage(budget);
  std::vector<std::uint32_t> differences;
  storage.resize(differences, values.size() - 1);
  std::transform(values.begin() + 1, values.end(), values.begin(), differences.begin(), std::minus<>());
  const auto at = [&](std::uint64_t heap) { return values[static_cast<std::size_t>(heap)]; };
  std::optional<Period> period = observe(differences, values.size(), budget, [&](const Period& found) {
    return at(found.length()) >= at(found.preperiod);
  });
  if (period) {
    period->saltus = at(period->length()) - at(period->preperiod);
  }
  return period;
}

}  // namespace

void observe_periods(Sequence& sequence, Budget& budget) {
  const std::size_t size = sequence.outcomes.size();
  Storage storage(budget);
  if (!sequence.values.empty()) {
    sequence.values_period = observe_values(sequence.values, budget);
  }
  std::vector<std::uint8_t> loses;
  storage.resize(loses, size);
  std::ranges::transform(sequence.outcomes, loses.begin(), [](Outcome outcome) { return outcome == Outcome::loss; });
  if (const auto period = observe(loses, size, budget, [](const Period& /*found*/) { return true; })) {
    set_losing_period(sequence, *period,
                      [&](std::uint64_t heap) { return loses[static_cast<std::size_t>(heap)] != 0; });
  }
}

}  // namespace jugada::games
