#pragma once

/// A split of two common parts, or of two rare ones, has a rare value. So the few splits with one rare part give all
/// the common options of a heap.

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "octal/moves.hpp"

namespace jugada::games {

/// A value is rare when it has an even number of bits under the mask. If all splits take a number of tokens of one
/// parity, the heaps of the other parity may have the opposite rule.
struct SparseSpace {
  std::uint32_t mask = 1;
  std::uint32_t by_parity = 0;  // It is 1 or 0.
  std::uint32_t split_parity = 0;

  bool is_rare(std::size_t heap, std::uint32_t value) const {
    return ((__builtin_parity(value & mask) ^ (by_parity & (heap ^ split_parity))) & 1) == 0;
  }
  /// Returns the value without the mask's lowest bit. It keeps XOR, and numbers the common values of a heap in order.
  std::uint32_t index_of(std::uint32_t value) const { return (value & below()) | (value >> 1 & ~below()); }
  std::uint32_t common_value(std::size_t heap, std::uint32_t index) const {
    const std::uint32_t value = (index & below()) | (index & ~below()) << 1;
    return is_rare(heap, value) ? value | (below() + 1) : value;
  }
  friend bool operator==(const SparseSpace&, const SparseSpace&) = default;

 private:
  std::uint32_t below() const { return (mask & (0 - mask)) - 1; }
};

/// Counts the heaps by value and parity, to find the space with the fewest rare ones.
class SparseSpaceFinder {
 public:
  struct Choice {
    SparseSpace space;
    std::uint64_t rare = 0;
    std::uint64_t newly_rare = 0;  // So many rare heaps are new since the last call.
  };

  /// `values` extends those of the last call, and all are below `bound`, a power of two from 2 up. Requires a split.
  Choice choose(std::span<const Nimber> values, std::size_t bound, const OctalMoves& moves);

 private:
  std::vector<std::int64_t> counts_;  // They are indexed by twice the value, plus the parity.
  std::size_t counted_ = 0;
};

}  // namespace jugada::games
