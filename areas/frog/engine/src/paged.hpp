#pragma once

#include <algorithm>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <vector>

#include "jugada/core/budget.hpp"

namespace jugada::frog {

/// Represents an array with a value for every 32-bit index, all zero at first. Only the pages that are touched take
/// memory.
template <typename Value>
class Paged {
 public:
  /// The indices in use are expected to be below `size`, which only sets the size of a page.
  Paged(std::uint32_t size, Budget& budget)
      : page_bits_(std::max<unsigned>(std::bit_width(kLeastPageBytes / sizeof(Value)),
                                      std::bit_width(size >> kPageCountBits)) -
                   1),
        memory_(budget) {}

  Value& operator[](std::uint32_t index) {
    const std::uint32_t page = index >> page_bits_;
    if (page >= pages_.size() || !pages_[page]) {
      open(page);
    }
    return pages_[page][index - (page << page_bits_)];
  }

 private:
  static constexpr std::size_t kLeastPageBytes = 2048;
  static constexpr unsigned kPageCountBits = 21;
  using Page = std::unique_ptr<Value[]>;
  [[gnu::noinline]] void open(std::size_t page) {
    if (page >= pages_.size()) {
      memory_.grow(2 * sizeof(Page) * (page + 1 - pages_.size()));
      pages_.resize(page + 1);
    }
    memory_.grow(16 + (sizeof(Value) << page_bits_));
    pages_[page] = std::make_unique<Value[]>(std::size_t{1} << page_bits_);
  }

  unsigned page_bits_;
  Reservation memory_;
  std::vector<Page> pages_;
};

}  // namespace jugada::frog
