#pragma once

/// Counts the sums of K members whose values have the XOR 0. A character gives each value the sign +1 or -1; the count
/// is the average, over all characters, of the signed count of the sums.

#include <cstdint>
#include <functional>
#include <map>
#include <optional>
#include <span>

#include "jugada/games/count.hpp"

namespace jugada::games {

/// Holds how many members have each value.
using Histogram = std::map<std::uint64_t, Int>;

struct Spectrum {
  Int members;
  std::map<Int, Int> characters;  // Holds how many characters give each total of the members' signs.
};

/// Uses a Walsh-Hadamard transform over the span of the values.
Spectrum spectrum_of(const Histogram& histogram, Resources& resources);
/// Returns the spectrum of one member for each value from `first` to `last`, in time quadratic in their digits.
Spectrum spectrum_of_range(const Int& first, const Int& last, Budget& budget);

/// Both are right modulo the question's modulus, and not reduced.
Int count_sums(const Int& members, const CountQuestion& question, Budget& budget);
Int count_zero_sums(const Spectrum& spectrum, const CountQuestion& question, Budget& budget);

/// Visits each multiset of as many members as the question adds up: their indices in ascending order, and how many
/// times it counts. A member has about `size` heaps. Requires at least one.
void each_sum(std::size_t members, std::size_t size, const CountQuestion& question, Resources& resources,
              const std::function<void(std::span<const std::size_t> chosen, const Int& orders)>& visit);

}  // namespace jugada::games
