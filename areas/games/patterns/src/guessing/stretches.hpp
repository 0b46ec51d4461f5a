#pragma once

/// Describes the losing heaps of one variable as stretches, in each of which they repeat.

#include <cstddef>
#include <optional>
#include <vector>

#include "jugada/patterns/term.hpp"

namespace jugada::patterns {

struct Stretch {
  Range heaps;
  std::vector<bool> loses;  // A heap's remainder by its size is the index.

  bool has(const FastInt& heap) const { return loses[static_cast<std::size_t>((heap % std::ssize(loses)).word())]; }
};

/// Takes who loses from `first` on, in steps of 1 or -1. If at least the last half repeats, and three times, it returns
/// stretches in that order, of which the last has no end. If those are all the heaps, nothing has to repeat.
std::optional<std::vector<Stretch>> with_endless_period(const FastInt& first, int step, const std::vector<bool>& loses,
                                                        bool is_all);

Term test_of(const std::vector<Stretch>& stretches, const Term& heap);

}  // namespace jugada::patterns
