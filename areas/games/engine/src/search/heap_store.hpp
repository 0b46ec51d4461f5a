#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "jugada/games/resources.hpp"
#include "search/interner.hpp"

namespace jugada::games {

/// Holds what a search knows of each heap. The heaps in a box at the origin index an array, and the others are hashed.
/// The box grows whenever it would stay small or well filled.
class HeapStore {
 public:
  using Mark = std::uint32_t;
  static constexpr Mark kUnknown = 0;
  static constexpr Mark kOpen = 1;  // Its search has begun and not ended.
  static constexpr Mark kFirstResult = 2;

  HeapStore(std::size_t width, Resources& resources);

  Mark get(const Word* heap) const {
    const std::size_t cell = cell_of(heap);
    return cell < box_.size() ? box_[cell] : get_hashed(heap);
  }
  /// Returns the marks from heap 0 up to some heap, if heaps have one number.
  std::span<const Mark> line() const { return sides_.size() == 1 ? box_ : std::span<const Mark>(); }
  void set(const Word* heap, Mark mark);

 private:
  /// Returns an index past the array if the heap is outside the box.
  std::size_t cell_of(const Word* heap) const {
    std::uint64_t cell = 0;
    for (const std::uint64_t side : sides_) {
      const auto number = static_cast<std::uint64_t>(*heap++);
      if (number >= side) {
        return box_.size();
      }
      cell = cell * side + number;
    }
    return static_cast<std::size_t>(cell);
  }
  Mark get_hashed(const Word* heap) const;
  void try_to_enclose(const Word* heap);

  Resources& resources_;
  Storage storage_;
  std::uint64_t count_ = 0;
  std::vector<std::uint64_t> sides_;
  std::vector<Mark> box_;
  Interner hashed_;
  std::vector<Mark> hashed_marks_;
};

}  // namespace jugada::games
