#include "guessing/stretches.hpp"

#include <algorithm>
#include <map>
#include <utility>

namespace jugada::patterns {
namespace {

struct Repeat {
  std::size_t start = 0;
  std::size_t period = 1;
  std::size_t end = 0;
};

/// Returns the repeating end with the least period.
std::optional<Repeat> last_repeat(const std::vector<bool>& loses) {
  const std::size_t size = loses.size();
  for (std::size_t period = 1; 3 * period <= size; ++period) {
    std::size_t start = size - period;
    while (start > 0 && loses[start - 1] == loses[start - 1 + period]) {
      --start;
    }
    if (2 * start <= size && start + 3 * period <= size) {
      return Repeat{start, period, size};
    }
  }
  return std::nullopt;
}

/// Returns the repeat from `start` that explains the most.
Repeat first_repeat(const std::vector<bool>& loses, std::size_t start, std::size_t limit) {
  constexpr std::size_t kLongestPeriod = 64;
  constexpr std::size_t kSpare = 8;
  Repeat best{start, 1, start + 1};
  for (std::size_t period = 1; period <= kLongestPeriod && start + period <= limit; ++period) {
    std::size_t end = start + period;
    while (end < limit && loses[end] == loses[end - period]) {
      ++end;
    }
    if ((period == 1 || end >= start + 2 * period + kSpare) && end - period > best.end - best.period) {
      best = {start, period, end};
    }
  }
  return best;
}

/// Cuts the ends of the range back to heaps with those remainders.
Range trimmed(Range range, const std::vector<bool>& loses) {
  const Stretch stretch{range, loses};
  while (range.low && !stretch.has(*range.low)) {
    *range.low += 1;
  }
  while (range.high && !stretch.has(*range.high)) {
    *range.high -= 1;
  }
  return range;
}

/// Drops each end of the heaps past which those remainders add nothing wrong, and trims the other ends.
Ranges tidied(const Ranges& heaps, const std::vector<bool>& loses, const std::vector<Stretch>& stretches) {
  std::vector<Range> harmful;
  for (const Stretch& other : stretches) {
    if (other.loses != loses && other.loses != std::vector{true}) {
      harmful.push_back(trimmed(other.heaps, loses));
    }
  }
  std::vector<Range> parts;
  for (const Range& part : heaps.parts()) {
    const auto is_free = [&](const Range& beyond) {
      return heaps.parts().size() == 1 && (Ranges(harmful) & beyond).empty();
    };
    Range& own = parts.emplace_back(trimmed(part, loses));
    own.low = is_free({std::nullopt, part.low}) ? std::nullopt : own.low;
    own.high = is_free({part.high, std::nullopt}) ? std::nullopt : own.high;
  }
  return Ranges(std::move(parts));
}

}  // namespace

std::optional<std::vector<Stretch>> with_endless_period(const FastInt& first, int step, const std::vector<bool>& loses,
                                                        bool is_all) {
  const std::optional<Repeat> last = is_all ? Repeat{loses.size()} : last_repeat(loses);
  if (!last) {
    return std::nullopt;
  }
  std::vector<Stretch> stretches;
  const auto heap_at = [&](std::size_t index) { return first + step * static_cast<std::int64_t>(index); };
  for (std::size_t next = 0; next < loses.size();) {
    const Repeat repeat = next == last->start ? *last : first_repeat(loses, next, last->start);
    Stretch stretch{{heap_at(next), heap_at(repeat.end - 1)}, std::vector<bool>(repeat.period)};
    for (std::size_t at = next; at < next + repeat.period; ++at) {
      stretch.loses[static_cast<std::size_t>((heap_at(at) % std::ssize(stretch.loses)).word())] = loses[at];
    }
    if (repeat.end == loses.size()) {
      stretch.heaps.high.reset();
    }
    if (step < 0) {
      std::swap(stretch.heaps.low, stretch.heaps.high);
    }
    stretches.push_back(std::move(stretch));
    next = repeat.end;
  }
  return stretches;
}

Term test_of(const std::vector<Stretch>& stretches, const Term& heap) {
  std::vector<Range> alone;
  std::vector<std::pair<std::vector<bool>, Ranges>> repeating;
  for (const auto& [heaps, loses] : stretches) {
    const auto same = std::ranges::find(repeating, loses, &decltype(repeating)::value_type::first);
    if (loses.size() == 1) {
      alone.insert(alone.end(), loses[0] ? 1 : 0, heaps);
    } else if (same == repeating.end()) {
      repeating.emplace_back(loses, heaps);
    } else {
      same->second = same->second | heaps;
    }
  }
  std::vector<Term> tests = {within(heap, Ranges(std::move(alone)))};
  for (const auto& [loses, heaps] : repeating) {
    std::vector<FastInt> residues;
    for (std::int64_t residue = 0; residue < std::ssize(loses); ++residue) {
      residues.insert(residues.end(), loses[static_cast<std::size_t>(residue)] ? 1 : 0, residue);
    }
    tests.push_back(within(heap, tidied(heaps, loses, stretches)) &&
                    within(heap % FastInt(std::ssize(loses)), Ranges::of(residues)));
  }
  return simplified(some(tests));
}

}  // namespace jugada::patterns
