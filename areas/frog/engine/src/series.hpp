#pragma once

/// Finds one coefficient of the generating function of positive jumps on the line. Each step multiplies the fraction by
/// the denominator at -t, which leaves only even powers below, and so halves the index (Bostan and Mori).

#include <cstddef>
#include <optional>
#include <vector>

#include "jugada/core/budget.hpp"
#include "jugada/core/int.hpp"

namespace jugada::frog {

/// Says which coefficient is wanted. Requires index >= 0.
struct Term {
  Int index;
  bool is_cumulative = false;  // Whether all the coefficients up to it are summed.
  std::optional<Int> modulus;
};

/// Returns the term of 1 / (1 - Σ t^jump), which counts the sequences of jumps with that sum. A number of too many
/// digits is `LimitReached`.
Int sequences(const std::vector<std::size_t>& jumps, const Term& term, Budget& budget);
/// Returns the term of 1 / Π (1 - t^jump), which counts them in no order. A step takes (number of jumps) * (their sum)
/// additions.
Int partitions(std::vector<std::size_t> jumps, const Term& term, Budget& budget);

}  // namespace jugada::frog
