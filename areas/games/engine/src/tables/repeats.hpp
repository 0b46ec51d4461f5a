#pragma once

/// Finds how the end of a table repeats what came before it.

#include <algorithm>
#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <optional>
#include <span>
#include <type_traits>
#include <vector>

#include "jugada/core/storage.hpp"
#include "jugada/games/sequence.hpp"

namespace jugada::games {

/// Returns a period from this one on, such that none before it repeats the last `count` items. Few do.
template <typename Item>
std::size_t next_glimpse(std::span<const Item> items, std::size_t count, std::size_t period, std::size_t longest) {
  using Number = std::conditional_t<sizeof(Item) == 1, std::uint8_t, Item>;
  using Vector [[gnu::vector_size(16)]] = Number;
  constexpr std::size_t kLanes = sizeof(Vector) / sizeof(Item);
  // Neighbours tell less than items that are far apart.
  constexpr std::size_t kSamples = 6;
  const std::size_t stride = std::min<std::size_t>((count - 1) / (kSamples - 1), 67);
  std::array<Number, kSamples> wanted{};
  for (std::size_t sample = 0; sample < kSamples; ++sample) {
    wanted[sample] = static_cast<Number>(items[items.size() - 1 - sample * stride]);
  }
  for (; period + kLanes <= longest; period += kLanes) {
    Vector differences{};
#pragma GCC unroll 6
    for (std::size_t sample = 0; sample < kSamples; ++sample) {
      Vector earlier;
      std::memcpy(&earlier, &items[items.size() - sample * stride - period - kLanes], sizeof earlier);
      differences |= earlier ^ wanted[sample];
    }
    const auto are_equal = differences == 0;
    std::array<std::uint64_t, 2> halves{};
    std::memcpy(halves.data(), &are_equal, sizeof are_equal);
    if ((halves[0] | halves[1]) != 0) {
      return period +
             (halves[1] != 0 ? std::countl_zero(halves[1]) : 64 + std::countl_zero(halves[0])) / 8 / sizeof(Item);
    }
  }
  return period;
}

/// Returns the least p <= longest for which `accept` likes the period p with its least preperiod in the table. It makes
/// one pass of the Z-function over the reversed table, in linear time. `accept` sees only the p that repeat the last
/// `least` items, which must be from 1 to size - longest, and must like every p that repeats `enough`.
template <typename Item, typename Accept>
std::optional<Period> first_repeat(std::span<const Item> items, std::size_t longest, std::size_t least,
                                   std::size_t enough, Budget& budget, Accept accept) {
  const std::size_t size = items.size();
  Storage storage(budget);
  // It is indexed by period, and is 0 for the shortest matches. None past `enough` is read.
  std::vector<std::uint32_t> repeated;
  storage.resize(repeated, std::min(longest, enough) + 1);
  budget.spend(size / 8);
  for (std::size_t period = 1, left = 0, right = 0; period <= longest; ++period) {
    period = next_glimpse(items, least, period, longest);
    std::size_t length = period < right ? std::min<std::size_t>(repeated[period - left], right - period) : 0;
    while (period + length < size && items[size - 1 - length] == items[size - 1 - period - length]) {
      ++length;
    }
    if (period + length > right) {
      left = period;
      right = period + length;
    }
    if (const Period found{.preperiod = size - period - length, .period = period}; length >= least && accept(found)) {
      return found;
    }
    if (period < repeated.size()) {
      repeated[period] = static_cast<std::uint32_t>(length);
    }
  }
  return std::nullopt;
}

/// Returns the least period whose repetition covers the last `count` items. Requires count >= 1.
template <typename Item>
std::optional<Period> repeat_of_last(std::span<const Item> items, std::size_t count, Budget& budget) {
  if (count >= items.size()) {
    return std::nullopt;
  }
  return first_repeat(items, items.size() - count, count, count, budget, [](const Period& /*found*/) { return true; });
}

/// Returns the least period and preperiod of a sequence that is known to have these.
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
