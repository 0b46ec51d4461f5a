#include "search/heap_store.hpp"

#include <algorithm>
#include <utility>

namespace jugada::games {

HeapStore::HeapStore(std::size_t width, Resources& resources)
    : resources_(resources), storage_(resources.budget), sides_(width, 1), box_(1), hashed_(resources.budget) {}

HeapStore::Mark HeapStore::get_hashed(const Word* heap) const {
  const std::uint32_t id = hashed_.find({heap, sides_.size()});
  return id == Interner::kAbsent ? kUnknown : hashed_marks_[id];
}

void HeapStore::try_to_enclose(const Word* heap) {
  constexpr std::uint64_t kSmallBox = 1 << 22;
  constexpr std::uint64_t kLargestBox = 1 << 27;
  constexpr std::uint64_t kCellsPerHeap = 16;
  const std::uint64_t most = std::clamp(kCellsPerHeap * count_, kSmallBox, kLargestBox);
  const std::size_t width = sides_.size();
  const auto side_for = [&](std::size_t axis) {
    const auto number = static_cast<std::uint64_t>(heap[axis]);
    // An odd side keeps the cells along an axis out of one cache set.
    return number < sides_[axis] ? sides_[axis] : std::max(number + 1, sides_[axis] * 3 / 2) | (width > 1 ? 1 : 0);
  };
  std::uint64_t volume = 1;
  for (std::size_t axis = 0; axis < width; ++axis) {
    if (side_for(axis) > most / volume) {
      return;
    }
    volume *= side_for(axis);
  }
  const std::vector<std::uint64_t> old_sides = sides_;
  for (std::size_t axis = 0; axis < width; ++axis) {
    sides_[axis] = side_for(axis);
  }
  const std::vector<Mark> old_box = box_;
  box_.clear();
  storage_.resize(box_, volume);
  resources_.budget.spend(volume / 8 + hashed_.size());

  // The hashed heaps come first, because one that was in the old box has a newer mark there.
  for (std::size_t id = 0; id < hashed_.size(); ++id) {
    if (const std::size_t cell = cell_of(hashed_[id].data()); cell < box_.size()) {
      box_[cell] = hashed_marks_[id];
    }
  }
  const auto run = static_cast<std::size_t>(old_sides.back());
  std::vector<Word> corner(width);
  for (std::size_t cell = 0; cell < old_box.size(); cell += run) {
    std::copy_n(&old_box[cell], run, &box_[cell_of(corner.data())]);
    for (std::size_t axis = width - 1; axis-- > 0 && std::cmp_equal(++corner[axis], old_sides[axis]);) {
      corner[axis] = 0;
    }
  }
}

void HeapStore::set(const Word* heap, Mark mark) {
  if (get(heap) == kUnknown) {
    resources_.allow(++count_);
    resources_.states_searched = std::max(resources_.states_searched, count_);
    if (cell_of(heap) == box_.size()) {
      try_to_enclose(heap);
    }
  }
  if (const std::size_t cell = cell_of(heap); cell < box_.size()) {
    box_[cell] = mark;
    return;
  }
  const std::uint32_t id = hashed_.intern({heap, sides_.size()});
  storage_.resize(hashed_marks_, hashed_.size());
  hashed_marks_[id] = mark;
}

}  // namespace jugada::games
