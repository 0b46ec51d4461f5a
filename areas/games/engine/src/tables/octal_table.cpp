#include "tables/octal_table.hpp"

#include <algorithm>

#include "jugada/core/digit_tally.hpp"
#include "tables/repeats.hpp"
#include "word.hpp"

namespace jugada::games {

Proof guy_smith_proof(const OctalCode& code, const Period& period) {
  const std::uint64_t most_taken = code.digits.size() - 1;
  return {Theorem::guy_smith, 2 * (std::max<std::uint64_t>(period.preperiod, 1) + period.period) + most_taken - 1};
}

std::optional<Period> OctalTable::find_proof() {
  const std::span<const Nimber> values = values_.values();
  const std::size_t most_taken = values_.moves().most_taken();
  const std::optional<OctalValues::Locality> locality = values_.locality();
  const std::size_t half = std::max<std::size_t>((values.size() + most_taken) / 2, 1);
  const std::size_t window = locality ? locality->part + most_taken + 1 : half;

  // A short window may repeat by chance where it proves nothing, and that must not hide a repetition of half the table.
  for (const std::size_t count : {std::min(window, half), half}) {
    std::optional<Period> found = repeat_of_last(values, count, resources_.budget);
    if (!found) {
      break;
    }
    found->proof = guy_smith_proof(values_.moves().code, *found);
    if (found->proof->checked_to < values.size()) {
      return found;
    }
    // Suppose that the window before heap n repeats the one before n - p, and that n - p is common and follows from its
    // window. Then n has the same witnesses and the same splits with a rare part, so all this holds of n too.
    const std::uint64_t step = found->period * (locality && locality->by_parity && found->period % 2 == 1 ? 2 : 1);
    if (locality) {
      const std::uint64_t needed = std::max<std::uint64_t>(found->preperiod + window, locality->since) + step;
      if (needed <= values.size()) {
        found->proof = {Theorem::sparse_window, values.size() - 1};
        return found;
      }
    }
  }
  return std::nullopt;
}

Int OctalTable::value(const Heap& heap) {
  cover(heap[0]);
  return at(stand_in(heap[0]));
}

void OctalTable::add_splits(const Int& rest, std::uint32_t target, std::size_t most, Matches& matches) {
  const Int last_part = (values_.moves().code.allows_halves ? rest : Int(rest - 1)) / 2;
  // From the preperiod on, both parts repeat with the smaller one.
  const bool repeats = period() && last_part > exactly(period()->length());
  const std::uint64_t start = repeats ? std::max<std::uint64_t>(period()->preperiod, 1) : *to_int64(last_part) + 1;
  const std::uint64_t step = repeats ? period()->period : 0;
  const std::uint64_t total = stand_in(rest, 2);
  const Int turns = repeats ? Int((last_part - exactly(start) + 1) / exactly(step)) : Int(0);
  const std::uint64_t partial = *to_int64(last_part - exactly(start) + 1 - turns * exactly(step));

  std::vector<std::uint64_t> parts;
  std::uint64_t once = 0;
  std::uint64_t each_turn = 0;
  for (std::uint64_t part = 1; part < start + step; ++part) {
    resources_.budget.spend();
    if ((at(part) ^ at(total - part)) == target) {
      once += part < start + partial ? 1 : 0;
      each_turn += part >= start ? 1 : 0;
      if (parts.size() < most) {
        parts.push_back(part);
      }
    }
  }
  matches.count += exactly(once) + turns * exactly(each_turn);
  while (each_turn > 0 && parts.size() < most && exactly(parts[parts.size() - each_turn] + step) <= last_part) {
    parts.push_back(parts[parts.size() - each_turn] + step);
  }
  DigitTally digits;
  for (const std::uint64_t part : parts) {
    resources_.budget.spend(128);
    digits.add(rest);
    matches.first.push_back({{exactly(part)}, {rest - exactly(part)}});
  }
}

Matches OctalTable::options_worth(const Heap& heap, const Int& target, std::size_t most) {
  const Int& size = heap[0];
  const OctalMoves& moves = values_.moves();
  cover(size);
  Matches matches;
  const auto add = [&](const Int& left) {
    ++matches.count;
    matches.first.push_back({{left}});
  };
  if (target == 0 && size <= exactly(moves.most_taken()) && moves.takes_whole(size.get_ui())) {
    add(0);
  }
  for (const std::uint32_t taken : moves.leaves) {
    if (size > taken && target == at(stand_in(size - taken))) {
      add(size - taken);
    }
  }
  std::vector<Position>& first = matches.first;
  std::ranges::sort(first);
  first.resize(std::min(first.size(), most));
  for (const std::uint32_t taken : moves.splits) {
    if (size > taken + 1) {
      // The splits of one number come in ascending order.
      const auto before = std::ssize(first);
      add_splits(size - taken, static_cast<std::uint32_t>(target.get_ui()), most, matches);
      std::inplace_merge(first.begin(), first.begin() + before, first.end());
      first.resize(std::min(first.size(), most));
    }
  }
  return matches;
}

}  // namespace jugada::games
