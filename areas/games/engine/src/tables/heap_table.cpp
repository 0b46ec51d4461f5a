#include "tables/heap_table.hpp"

#include <algorithm>

#include "jugada/core/error.hpp"
#include "jugada/messages/games.hpp"
#include "word.hpp"

namespace jugada::games {

void HeapTable::advance(std::uint64_t wanted) {
  resources_.allow((size_ + 1) * row_size_);
  const std::uint64_t most = resources_.max_states / row_size_;
  // Some heaps more than asked for, so that a question about each heap in turn still fills whole batches.
  const std::uint64_t size = std::min({std::max(wanted, size_ + size_ / 64), next_attempt_, most});
  grow(static_cast<std::size_t>(size));
  size_ = size;
  if (size_ == next_attempt_ || size_ == most) {
    next_attempt_ = size_ + size_ / 12 + 16;
    try_to_prove();
  }
}

void HeapTable::cover(const Int& heap) {
  const std::uint64_t last = std::min<std::uint64_t>(to_int64(heap).value_or(kLargestWord), Resources::kMostStates);
  if (!can_prove() && last >= resources_.max_states) {
    throw LimitReached(Limit::size, messages::games::beyond_any_table(resources_.max_states));
  }
  while (!period_ && size_ <= last) {
    advance(last + 1);
  }
}

void HeapTable::try_to_prove() {
  if (!period_ && can_prove()) {
    period_ = find_proof();
  }
}

void HeapTable::prove() { cover(Resources::kMostStates); }

std::uint64_t HeapTable::stand_in(const Int& heap, std::uint64_t margin) const {
  if (const std::optional<Word> word = to_int64(heap)) {
    return *word;
  }
  const std::uint64_t floor = 2 * period_->length() + margin;
  return floor + *to_int64(floor_mod(heap - exactly(floor), exactly(period_->period)));
}

}  // namespace jugada::games
