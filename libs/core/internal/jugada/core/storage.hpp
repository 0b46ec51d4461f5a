#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <vector>

#include "jugada/core/budget.hpp"

namespace jugada {

/// Grows vectors within a budget's memory, which it holds until destruction.
class Storage {
 public:
  explicit Storage(Budget& budget) : reservation_(budget) {}

  /// Makes room for `size` items in all.
  template <typename Item>
  void reserve(std::vector<Item>& items, std::uint64_t size) {
    if (size > items.capacity()) {
      const std::uint64_t capacity = std::max<std::uint64_t>(size, std::uint64_t{2} * items.capacity());
      reservation_.grow((capacity - items.capacity()) * sizeof(Item));
      items.reserve(static_cast<std::size_t>(capacity));
    }
  }

  template <typename Item>
  void resize(std::vector<Item>& items, std::uint64_t size, const Item& filler = {}) {
    reserve(items, size);
    items.resize(static_cast<std::size_t>(size), filler);
  }

  template <typename Item>
  void push(std::vector<Item>& items, const Item& item) {
    reserve(items, items.size() + 1);
    items.push_back(item);
  }

  template <typename Item, typename Items>
  void append(std::vector<Item>& items, const Items& more) {
    reserve(items, items.size() + more.size());
    items.insert(items.end(), more.begin(), more.end());
  }

 private:
  Reservation reservation_;
};

}  // namespace jugada
