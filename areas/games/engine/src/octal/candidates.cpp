#include "octal/candidates.hpp"

#include <algorithm>

namespace jugada::games {
namespace {

/// Returns the place of an index in the Gray code of its bits within a plane. In this order, groups differ in few bits.
std::uint32_t gray_rank(std::uint32_t index) {
  std::uint32_t rank = 0;
  for (std::uint32_t bits = index % kPlaneBits; bits != 0; bits >>= 1) {
    rank ^= bits;
  }
  return rank * static_cast<std::uint32_t>(kMostPlanes) + index / static_cast<std::uint32_t>(kPlaneBits);
}

}  // namespace

std::size_t Candidates::planes_for(const SparseSpace& space, Nimber largest) {
  std::uint32_t index = 0;
  for (std::uint32_t value = 0; value <= largest; ++value) {
    index = std::max(index, space.index_of(value));
  }
  return index / kPlaneBits + 1;
}

Candidates::Candidates(const OctalMoves& moves, SparseSpace space, std::size_t planes, std::span<const Nimber> values,
                       Resources& resources)
    : moves_(moves),
      space_(space),
      planes_(planes),
      kernels_(kernels_for(resources.simd)),
      budget_(resources.budget),
      storage_(budget_) {
  for (std::uint32_t index = 0; index < planes_ * kPlaneBits; ++index) {
    for (const std::size_t parity : {0, 1}) {
      common_values_[parity].push_back(static_cast<Nimber>(space_.common_value(parity, index)));
    }
  }
  storage_.resize(near_, planes_ * kPlaneBits * planes_ * kNearRow);
  for (const std::uint32_t taken : moves_.leaves) {
    // Leaving a common heap gives a common option, unless the parity counts and the move changes it.
    if ((space_.by_parity & taken) == 0) {
      add_move(taken, 0);
    }
  }
  for (std::size_t heap = 1; heap < values.size(); ++heap) {
    if (space_.is_rare(heap, values[heap])) {
      add_rare(heap, values[heap]);
    }
  }
}

void Candidates::add_move(std::size_t distance, std::uint32_t index) {
  auto group = std::ranges::lower_bound(groups_, gray_rank(index), {},
                                        [](const RareGroup& known) { return gray_rank(known.index); });
  if (group == groups_.end() || group->index != index) {
    group = groups_.insert(group, {.index = index});
  }
  const auto place = std::ranges::lower_bound(group->distances, distance) - group->distances.begin();
  if (place < std::ssize(group->distances) && group->distances[place] == distance) {
    return;
  }
  storage_.reserve(group->distances, group->distances.size() + 1);
  group->distances.insert(group->distances.begin() + place, static_cast<std::uint32_t>(distance));
  ++move_count_;
  for (std::size_t source = 0; distance < kBlock && source < planes_ * kPlaneBits; ++source) {
    if (const std::size_t option = source ^ index; option / kPlaneBits < planes_) {
      const std::size_t row = source * planes_ + option / kPlaneBits;
      near_[row * kNearRow + kNearLead + distance] |= static_cast<PlaneWord>(1U << option % kPlaneBits);
    }
  }
}

void Candidates::add_rare(std::size_t heap, Nimber value) {
  last_rare_ = heap;
  budget_.spend(16 * moves_.splits.size());
  for (const std::uint32_t taken : moves_.splits) {
    add_move(heap + taken, space_.index_of(value));
  }
}

void Candidates::write_own(std::size_t heap, Nimber value) {
  if (!space_.is_rare(heap, value)) {
    const std::uint32_t index = space_.index_of(value);
    own_[index / kPlaneBits * window_length_ + heap - window_first_] = static_cast<PlaneWord>(1U << index % kPlaneBits);
  }
}

void Candidates::record(std::size_t heap, Nimber value) {
  if (space_.is_rare(heap, value)) {
    add_rare(heap, value);
  }
  if (const std::size_t place = heap - window_first_; place < window_length_) {
    for (std::size_t plane = 0; plane < planes_; ++plane) {
      own_[plane * window_length_ + place] = 0;
    }
    write_own(heap, value);
  }
}

void Candidates::slide(const Nimber* values, std::size_t first, std::size_t last) {
  constexpr std::size_t kLeastAdvance = 8 * kBatch + 144;  // The odd lines keep the planes in different cache sets.
  const std::size_t reach = last_rare_ + moves_.most_taken();
  const std::size_t needed = first - reach;
  if (needed >= window_first_ && last + kBlock <= window_first_ + window_length_) {
    return;
  }
  // A new rare heap reaches back to the start, so the window leaves the start only once that is far behind.
  window_first_ = needed > reach / 2 ? needed : 0;
  const std::size_t kept = first - window_first_;
  window_length_ = (kept + kept / 2) / 512 * 512 + kLeastAdvance;
  own_.clear();
  storage_.resize(own_, std::uint64_t{planes_} * window_length_);
  budget_.spend(own_.size());
  for (std::size_t heap = std::max<std::size_t>(window_first_, 1); heap < first; ++heap) {
    write_own(heap, values[heap]);
  }
}

std::size_t Candidates::propose(Nimber* values, std::size_t first, std::size_t last) {
  slide(values, first, last);
  for (std::size_t heap = first; heap < last; heap += kBlock) {
    budget_.spend((planes_ + 1) / 2 * (move_count_ + kBlock));
    PlaneWord* const own = &own_[heap - window_first_];
    const std::size_t settled =
        kernels_.settle_block({groups_, near_.data(), own, window_length_, planes_, values + heap});
    for (std::size_t at = heap; at < heap + settled; ++at) {
      values[at] = common_values_[at % 2][values[at]];
    }
    if (settled < kBlock) {
      return std::min(heap + settled, last);
    }
  }
  return last;
}

}  // namespace jugada::games
