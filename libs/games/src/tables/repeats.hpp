#pragma once

/// How the end of a table repeats what came before it.

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "jugada/games/period.hpp"
#include "storage.hpp"

namespace jugada::games {

/// The least p <= longest for which `accept` likes the period p with its least preperiod in the table. One pass of the
/// Z-function over the reversed table, in linear time. `accept` must like every p that repeats `enough` items.
template <typename Item, typename Accept>
std::optional<Period> first_repeat(std::span<const Item> items, std::size_t longest, std::size_t enough, Budget& budget,
                                   Accept accept) {
  const std::size_t size = items.size();
  Storage storage(budget);
  std::vector<std::uint32_t> repeated;  // By period. No refused match is longer than `enough`, so no more are read.
  storage.resize(repeated, std::min(longest, enough) + 1);
  budget.spend(size / 4);
  for (std::size_t period = 1, left = 0, right = 0; period <= longest && period < size; ++period) {
    std::size_t length = period < right ? std::min<std::size_t>(repeated[period - left], right - period) : 0;
    if (period + length >= right) {
      while (period + length < size && items[size - 1 - length] == items[size - 1 - period - length]) {
        ++length;
      }
      left = period;
      right = period + length;
    }
    if (const Period found{.preperiod = size - period - length, .period = period}; length > 0 && accept(found)) {
      return found;
    }
    if (period < repeated.size()) {
      repeated[period] = static_cast<std::uint32_t>(length);
    }
  }
  return std::nullopt;
}

/// The least period whose repetition covers the last `count` items. Requires count >= 1.
template <typename Item>
std::optional<Period> repeat_of_last(std::span<const Item> items, std::size_t count, Budget& budget) {
  if (count >= items.size()) {
    return std::nullopt;
  }
  return first_repeat(items, items.size() - count, count, budget,
                      [&](const Period& found) { return items.size() - found.length() >= count; });
}

/// The least period and preperiod of a sequence that is known to have these.
template <typename At>
Period least_period(Period known, At at) {
  const auto repeats_after = [&](std::uint64_t step) {
    for (std::uint64_t heap = known.preperiod; heap + step < known.length(); ++heap) {
      if (at(heap) != at(heap + step)) {
        return false;
      }
    }
    return true;
  };
  for (std::uint64_t rest = known.period, prime = 2; rest > 1; ++prime) {
    prime = prime * prime > rest ? rest : prime;
    for (; rest % prime == 0; rest /= prime) {
      known.period /= repeats_after(known.period / prime) ? prime : 1;
    }
  }
  while (known.preperiod > 0 && at(known.preperiod - 1) == at(known.length() - 1)) {
    --known.preperiod;
  }
  return known;
}

}  // namespace jugada::games
