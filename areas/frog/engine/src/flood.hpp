#pragma once

/// Counts by a search, which is what walls need.

#include <cstddef>
#include <optional>
#include <vector>

#include "jugada/frog/count.hpp"
#include "state_space.hpp"

namespace jugada::frog {

struct Flood {
  std::int64_t count = 0;
  std::vector<Vector> points;  // Holds the first that were found, in ascending order.
  SearchLog log;
};

/// Counts the points of the region that the frog reaches, and lists up to `most_listed`.
/// More than `most_states` points on the way is `LimitReached`.
Flood flood(const Frog& frog, const Region& region, std::size_t most_listed, Budget& budget,
            std::uint64_t most_states = kMostGridStates);

/// Returns how many of the places the walls allow and the frog would reach if it could go through walls on the way: a
/// bound that can end a search that has no end of its own. Returns nothing if that is infinite or too hard to tell.
std::optional<Int> most_reachable(const Frog& frog, const Places& places, Budget& budget);

}  // namespace jugada::frog
