#pragma once

#include <cstdint>

namespace jugada {

/// Implements SplitMix64. Unlike the standard distributions, it draws the same numbers from a seed on every platform.
class Random {
 public:
  explicit Random(std::uint64_t seed) : state_(seed) {}

  std::uint64_t next() {
    std::uint64_t z = state_ += 0x9E3779B97F4A7C15;
    z = (z ^ z >> 30) * 0xBF58476D1CE4E5B9;
    z = (z ^ z >> 27) * 0x94D049BB133111EB;
    return z ^ z >> 31;
  }

  /// Returns a number from `low` to `high`, both included. Requires low <= high.
  int between(int low, int high) { return low + static_cast<int>(next() % static_cast<std::uint64_t>(high - low + 1)); }
  bool one_in(int chances) { return between(1, chances) == 1; }

 private:
  std::uint64_t state_;
};

}  // namespace jugada
