#pragma once

#include <cstdint>

#include "jugada/core/budget.hpp"
#include "jugada/core/message.hpp"

namespace jugada::games {

/// Names the vector instructions of the octal kernel. A processor that has one has those before it, and all give the
/// same answers.
enum class Simd : std::uint8_t { portable, avx2, avx512 };

Simd best_simd();

/// Holds what a question may use, and how far the work on it has got.
struct Resources {
  static constexpr std::uint64_t kDefaultStates = 100'000'000;
  static constexpr std::uint64_t kMostStates = 2'000'000'000;  // An index or a value thus fits 31 bits.

  Budget& budget;
  std::uint64_t max_states = kDefaultStates;  // It limits the stored heaps or positions.
  Simd simd = best_simd();

  std::uint64_t heaps_tabled = 0;     // The values of the heaps below this are known.
  std::uint64_t states_searched = 0;  // The largest search had so many.
  bool passed_window_limit = false;   // The rule had a finite window's shape, and too many states or moves.

  /// Throws `LimitReached` if so many may not be stored.
  void allow(std::uint64_t states) const {
    if (states > max_states) {
      too_many_states();
    }
  }
  [[noreturn]] void too_many_states() const;
  /// Returns a sentence to follow the message of a limit. It is empty if no work was done.
  Message how_far() const;
};

}  // namespace jugada::games
