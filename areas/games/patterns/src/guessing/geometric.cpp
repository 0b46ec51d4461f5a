#include <algorithm>
#include <utility>

#include "guessing/guesses.hpp"

namespace jugada::patterns {
namespace {

/// Describes the numbers x for which `scale` * x + `shift` is `start` times a power of `ratio`.
struct Progression {
  FastInt ratio;
  FastInt scale;
  FastInt shift;
  FastInt start;
  FastInt first_power;  // The first of the three numbers that gave it has this power.

  Term form(const Term& heap) const { return scale * heap + shift; }
  Term member(const Term& power) const { return (start * power - shift) / scale; }
  /// Returns the power of the last member up to the heap.
  Term power_up_to(const Term& heap) const {
    return apply(Kind::power, {apply(Kind::ilog, {form(heap) / start}, ratio)}, ratio);
  }
};

std::optional<Progression> progression_of(const FastInt& a, const FastInt& b, const FastInt& c) {
  const FastInt ratio = (c - b) / (b - a);
  if (ratio < 2 || ratio * (b - a) != c - b) {
    return std::nullopt;
  }
  // Each number is ratio * x + shift of the one before, so (ratio - 1) * x + shift grows by the ratio.
  const FastInt shift = b - ratio * a;
  const FastInt common = gcd(ratio - 1, shift);
  Progression found{ratio, (ratio - 1) / common, shift / common, (b - a) / common, 1};
  for (; found.start % ratio == 0; found.start /= ratio) {
    found.first_power *= ratio;
  }
  return found;
}

/// Extends three runs both ways.
std::optional<Guess> family_of(const Term& heap, const Range& a, const Range& b, const Range& c) {
  const std::optional<Progression> lows = progression_of(*a.low, *b.low, *c.low);
  const std::optional<Progression> highs = progression_of(*a.high, *b.high, *c.high);
  if (!lows || !highs || lows->ratio != highs->ratio) {
    return std::nullopt;
  }
  const Term form = lows->form(heap);
  const Term power = lows->power_up_to(heap);
  if (a.is_single() && c.is_single()) {
    const Term is_power = equal(apply(Kind::is_power, {form / lows->start}, lows->ratio), 1);
    return Guess{equal(form % lows->start, 0) && is_power, {lows->member(power)}};
  }
  const Term high_form = highs->start * highs->first_power * power / lows->first_power;
  const Term is_below = at_most(lows->first_power * highs->form(heap), highs->start * highs->first_power * power);
  return Guess{at_most(lows->start, form) && is_below,
               {(high_form - highs->shift) / highs->scale, lows->member(power)}};
}

/// Looks at the heaps with one remainder. Their runs may belong to several families that take turns.
std::optional<Guess> guess_for_class(const Term& heap, const Table& table, int modulus, int residue,
                                     std::size_t families) {
  std::vector<Range> runs;
  bool is_open = false;
  for (std::size_t at = 0; at < table.heaps.size(); ++at) {
    const FastInt& number = table.heaps[at][0];
    if (number % modulus == residue) {
      if (table.loses[at]) {
        (is_open ? runs.back() : runs.emplace_back(Range{number, number})).high = number;
      }
      is_open = table.loses[at];
    }
  }
  constexpr int kSettledBy = 16;
  const FastInt last_change = runs.empty() ? 0 : is_open ? *runs.back().low : *runs.back().high;
  if (modulus > 1 && last_change * kSettledBy < table.heaps.back()[0]) {
    return Guess{truth(is_open)};
  }
  runs.resize(runs.size() - (is_open ? 1 : 0));
  Guess whole{truth(false)};
  for (std::size_t family = 1; family <= families; ++family) {
    const std::size_t last = runs.size() - family;
    const std::optional<Guess> part =
        runs.size() < 3 * families ? std::nullopt
                                   : family_of(heap, runs[last - 2 * families], runs[last - families], runs[last]);
    if (!part) {
      return std::nullopt;
    }
    whole.losing = part->losing || whole.losing;
    whole.landmarks.insert(whole.landmarks.end(), part->landmarks.begin(), part->landmarks.end());
  }
  return whole;
}

/// Names the small heaps at which the guess is wrong. It fails if they are many, or not small.
bool mend(Guess& guess, const Term& heap, const Table& table) {
  constexpr std::size_t kMostExceptions = 5;
  constexpr std::size_t kSmallPart = 8;
  std::vector<FastInt> missing;
  std::vector<FastInt> extra;
  for (std::size_t at = 0; at < table.heaps.size(); ++at) {
    if (holds_at(guess.losing, table.heaps[at]) != table.loses[at]) {
      if (at * kSmallPart > table.heaps.size()) {
        return false;
      }
      (table.loses[at] ? missing : extra).push_back(table.heaps[at][0]);
    }
  }
  const Ranges added = Ranges::of(missing);
  const Ranges removed = Ranges::of(extra);
  guess.losing = simplified(within(heap, added) || (within(heap, ~removed) && guess.losing));
  return added.parts().size() + removed.parts().size() <= kMostExceptions;
}

}  // namespace

std::optional<Guess> geometric_guess(const Term& heap, const Table& table) {
  constexpr int kLargestModulus = 4;
  constexpr std::size_t kMostFamilies = 3;
  for (int modulus = 1; modulus <= kLargestModulus; ++modulus) {
    Guess whole{truth(false)};
    int residue = 0;
    for (; residue < modulus; ++residue) {
      std::optional<Guess> part;
      for (std::size_t families = 1; !part && families <= kMostFamilies; ++families) {
        part = guess_for_class(heap, table, modulus, residue, families);
      }
      if (!part) {
        break;
      }
      whole.losing = whole.losing || (equal(heap % modulus, residue) && part->losing);
      whole.landmarks.insert(whole.landmarks.end(), part->landmarks.begin(), part->landmarks.end());
    }
    if (residue == modulus && !whole.landmarks.empty() && mend(whole, heap, table)) {
      return whole;
    }
  }
  return std::nullopt;
}

}  // namespace jugada::patterns
