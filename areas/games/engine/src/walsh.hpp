#pragma once

#include <cstddef>
#include <vector>

namespace jugada::games {

/// Applies the Walsh-Hadamard transform: entry m becomes the sum of all entries v, negated where v & m has an odd
/// number of bits. Requires a size that is a power of two.
template <typename Number>
void walsh_transform(std::vector<Number>& entries) {
  for (std::size_t half = 1; half < entries.size(); half *= 2) {
    for (std::size_t low = 0; low < entries.size(); low = (low + half + 1) & ~half) {
      const Number difference = entries[low] - entries[low + half];
      entries[low] += entries[low + half];
      entries[low + half] = difference;
    }
  }
}

}  // namespace jugada::games
