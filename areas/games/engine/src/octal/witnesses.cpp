#include "octal/witnesses.hpp"

#include <algorithm>
#include <bit>
#include <cstring>

namespace jugada::games {
namespace {

// It bounds all the rows together; the window is half as long again.
constexpr std::size_t kMostWindowBits = std::size_t{1} << 28;
constexpr std::uint64_t kUsesPerFinding = 128;
constexpr std::uint64_t kCostOfFinding = 64;  // It is measured in uses of one witness, beside the scan.
constexpr std::size_t kSplitsPerUse = 128;
constexpr std::size_t kSampleStep = 7;
constexpr std::size_t kRivals = 12;
constexpr std::size_t kLongScan = 2048;
constexpr std::size_t kRivalSplits = 4096;

}  // namespace

Witnesses::Witnesses(const OctalMoves& moves, SparseSpace space, std::size_t bound, Resources& resources)
    : moves_(moves),
      space_(space),
      kernels_(kernels_for(resources.simd)),
      budget_(resources.budget),
      storage_(budget_),
      witness_lists_(bound),
      reach_(kRivalSplits),
      frequency_(bound) {}

void Witnesses::fill(const Nimber* values, std::size_t first, std::size_t last) {
  constexpr std::size_t kOverread = 64;  // So many bits are read past the batch.
  const std::size_t needed = (first - std::min(first, reach_)) / 8 * 8;
  if (needed < window_first_ || first + kBatch + kOverread > window_first_ + 8 * row_bytes_) {
    const std::size_t kept = first - needed;
    window_first_ = right_to_ = filled_to_ = needed;
    row_bytes_ = ((kept + kept / 2 + 16 * kBatch) / 512 | 1) * 64;  // It is an odd number of cache lines.
    rows_.clear();
    storage_.resize(rows_, std::uint64_t{row_bytes_} * witness_lists_.size());
    budget_.spend(rows_.size() / 16 + kept);
  }
  if (right_to_ < filled_to_) {
    const std::size_t from = (right_to_ - window_first_) / 8;
    for (std::size_t value = 0; value <= largest_; ++value) {
      std::fill_n(&rows_[value * row_bytes_ + from], (filled_to_ - window_first_) / 8 + 1 - from, 0);
    }
    right_to_ = window_first_ + 8 * from;
  }
  std::uint8_t* const rows = rows_.data();
  const std::size_t row_bytes = row_bytes_;
  Nimber largest = largest_;
  const Nimber* const window = values + window_first_;
  for (std::size_t bit = right_to_ - window_first_, end = last - window_first_; bit < end; ++bit) {
    const Nimber value = window[bit];
    rows[value * row_bytes + bit / 8] |= static_cast<std::uint8_t>(1U << bit % 8);
    largest = std::max(largest, value);
  }
  for (std::size_t heap = first; heap < last; heap += kSampleStep) {
    ++frequency_[values[heap]];
  }
  largest_ = largest;
  filled_to_ = last;
}

std::size_t Witnesses::best_split(Splits splits, std::size_t found) const {
  const auto frequency = [&](std::size_t split) { return frequency_[*(splits.high - split)]; };
  const std::size_t end = std::min(splits.count / 2, kRivalSplits);
  std::size_t best = found;
  for (std::size_t rival = 0; rival < kRivals && ++found < end; ++rival) {
    found += kernels_.find_split({splits.low + found, splits.high - found, end - found}, splits[best]);
    best = found < end && frequency(found) > frequency(best) ? found : best;
  }
  return best;
}

Witness Witnesses::find(const Nimber* values, std::size_t heap, Nimber value, bool will_keep) {
  for (const std::uint32_t taken : moves_.leaves) {
    if (values[heap - taken] == value) {
      return {taken, value};
    }
  }
  // The splitting moves take turns, over ever longer stretches, so that the small part found is among the least.
  for (std::size_t begin = 0, end = 512; begin < heap / 2; begin = end, end *= 4) {
    for (const std::uint32_t taken : moves_.splits) {
      const Splits all = moves_.splits_of(values, heap, taken);
      if (begin >= all.count) {
        continue;
      }
      const std::size_t count = std::min(end, all.count) - begin;
      const std::size_t found = kernels_.find_split({all.low + begin, all.high - begin, count}, value);
      budget_.spend(8 + found / 32);
      if (found < count) {
        const std::size_t part = (will_keep ? best_split(all, begin + found) : begin + found) + 1;
        largest_part_ = std::max(largest_part_, part);
        return {static_cast<std::uint32_t>(part + taken), values[heap - taken - part]};
      }
    }
  }
  return {};
}

bool Witnesses::keep(Witness witness, std::size_t first, WitnessList& list) {
  // To serve again, its small part must be the smaller one for every heap to come.
  if (2 * std::size_t{witness.distance} >= first || witness.distance > kMostWindowBits / witness_lists_.size()) {
    return false;
  }
  reach_ = std::max<std::size_t>(reach_, std::bit_ceil(witness.distance));
  if (witness.distance > first - window_first_) {
    return false;
  }
  storage_.push(list.witnesses, witness);
  list.finding += kCostOfFinding + witness.distance / kSplitsPerUse;
  return true;
}

std::size_t Witnesses::confirm_value(const Nimber* values, std::size_t first, std::size_t last, Nimber value,
                                     Heaps& wanting) {
  WitnessList& list = witness_lists_[value];
  if (list.using_them > kUsesPerFinding * list.finding) {
    list.witnesses.clear();
    list.finding = list.using_them = 0;
  }
  const Slices slices = slices_at(first);
  const std::size_t used = kernels_.apply_witnesses(list.witnesses, slices, wanting.data());
  list.using_them += used;
  budget_.spend(kBatchWords + used);

  // A witness serves about one heap in `largest_`, so the last few heaps are cheaper to scan than to keep one for.
  const auto are_many = [&] {
    std::size_t heaps = 0;
    for (std::uint64_t bits : wanting) {
      for (; bits != 0 && heaps <= largest_ / 4U; bits &= bits - 1) {
        ++heaps;
      }
    }
    return heaps > largest_ / 4U;
  };
  bool will_keep = are_many();
  for (std::size_t word = 0; word < kBatchWords; ++word) {
    while (wanting[word] != 0) {
      const std::size_t heap = first + 64 * word + std::countr_zero(wanting[word]);
      const Witness witness = find(values, heap, value, will_keep);
      if (witness.distance == 0) {
        return heap;
      }
      wanting[word] &= wanting[word] - 1;
      if ((will_keep || witness.distance > kLongScan) && keep(witness, first, list)) {
        kernels_.apply_witnesses({&witness, 1}, slices, wanting.data());
        will_keep = will_keep && are_many();
      }
    }
  }
  return last;
}

std::size_t Witnesses::confirm(const Nimber* values, std::size_t first, std::size_t last) {
  constexpr std::uint64_t kAlternate = 0x5555555555555555;
  fill(values, first, last);
  const Slices slices = slices_at(first);
  Heaps above{};  // Marks the heaps before `last` whose candidate is larger than the value.
  for (std::size_t value = largest_; value-- > 0;) {
    const std::uint8_t* const row = &rows_[(value + 1) * row_bytes_ + slices.first_bit / 8];
    const std::size_t shift = slices.first_bit % 8;
    const std::uint64_t rare_for = (space_.is_rare(first, static_cast<Nimber>(value)) ? kAlternate : 0) |
                                   (space_.is_rare(first + 1, static_cast<Nimber>(value)) ? ~kAlternate : 0);
    Heaps wanting;
    std::uint64_t any = 0;
    for (std::size_t word = 0; word < kBatchWords; ++word) {
      std::uint64_t low = 0;
      std::uint64_t high = 0;
      std::memcpy(&low, row + 8 * word, sizeof low);
      std::memcpy(&high, row + 8 * word + 1, sizeof high);
      above[word] |= low >> shift | high << (8 - shift);
    }
    if (const std::size_t count = last - first; count < kBatch) {
      above[count / 64] &= (std::uint64_t{1} << count % 64) - 1;
      std::fill(above.begin() + static_cast<std::ptrdiff_t>(count / 64 + 1), above.end(), 0);
    }
    for (std::size_t word = 0; word < kBatchWords; ++word) {
      wanting[word] = above[word] & rare_for;
      any |= wanting[word];
    }
    if (any != 0) {
      last = confirm_value(values, first, last, static_cast<Nimber>(value), wanting);
    }
  }
  right_to_ = last;
  return last;
}

}  // namespace jugada::games
