#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "jugada/core/budget.hpp"

namespace jugada::frog {

/// An array with a value for every 32-bit index, all zero at first. Only the pages that are touched take memory.
template <typename Value>
class Paged {
 public:
  Paged(unsigned page_bits, Budget& budget) : page_bits_(page_bits), memory_(budget) {}

  Value& operator[](std::uint32_t index) {
    const std::uint32_t page = index >> page_bits_;
    if (page >= pages_.size() || pages_[page].empty()) {
      open(page);
    }
    return pages_[page][index - (page << page_bits_)];
  }

 private:
  void open(std::size_t page) {
    if (page >= pages_.size()) {
      memory_.grow(2 * sizeof(std::vector<Value>) * (page + 1 - pages_.size()));
      pages_.resize(page + 1);
    }
    memory_.grow(16 + (sizeof(Value) << page_bits_));
    pages_[page].resize(std::size_t{1} << page_bits_);
  }

  unsigned page_bits_;
  Reservation memory_;
  std::vector<std::vector<Value>> pages_;
};

}  // namespace jugada::frog
