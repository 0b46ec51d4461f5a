#include "jugada/rules/position_index.hpp"

#include "jugada/core/error.hpp"
#include "jugada/messages/rules.hpp"

namespace jugada::rules {

Id PositionIndex::add(const Word* position, std::uint64_t hash, std::size_t at) {
  constexpr Id kMostIds = 1U << 30;
  if (size_ >= most_ || size_ == kMostIds) {
    throw LimitReached(Limit::size, messages::rules::too_many_positions(size_));
  }
  budget_.spend(8);
  storage_.reserve(words_, words_.size() + width_);
  for (std::size_t index = 0; index < width_; ++index) {
    words_.push_back(position[index]);
  }
  slots_[at] = tag_of(hash) | size_;
  if (++size_ > mask_ / 4 * 3) {
    grow();
  }
  return size_ - 1;
}

void PositionIndex::grow() {
  constexpr Id kAhead = 16;
  slots_.clear();
  storage_.resize(slots_, 2 * (std::uint64_t{mask_} + 1), kNoId);
  mask_ = 2 * mask_ + 1;
  --shift_;
  for (Id id = 0; id < size_; ++id) {
    budget_.spend();
    prefetch(hash_of((*this)[std::min(id + kAhead, size_ - 1)]));
    const std::uint64_t hash = hash_of((*this)[id]);
    std::size_t at = home_of(hash);
    while (slots_[at] != kNoId) {
      at = (at + 1) & mask_;
    }
    slots_[at] = tag_of(hash) | id;
  }
}

std::size_t ValueIndex::slot_of(const Value& value, std::uint32_t hash) const {
  std::size_t at = hash & (slots_.size() - 1);
  while (slots_[at] != kNoId && (hashes_[slots_[at]] != hash || values_[slots_[at]] != value)) {
    at = (at + 1) & (slots_.size() - 1);
  }
  return at;
}

Id ValueIndex::insert(const Value& value) {
  budget_.spend(16 + 2 * value.size());
  const auto hash = static_cast<std::uint32_t>(scrambled(value.hash()) >> 32);
  const std::size_t at = slot_of(value, hash);
  if (slots_[at] != kNoId) {
    return slots_[at];
  }
  memory_.grow(sizeof(Value) * value.size());
  slots_[at] = size();
  storage_.push(values_, value);
  storage_.push(hashes_, hash);
  if (2 * values_.size() > slots_.size()) {
    const std::uint64_t slots = std::uint64_t{2} * slots_.size();
    slots_.clear();
    storage_.resize(slots_, slots, kNoId);
    for (Id id = 0; id < size(); ++id) {
      slots_[slot_of(values_[id], hashes_[id])] = id;
    }
  }
  return size() - 1;
}

}  // namespace jugada::rules
