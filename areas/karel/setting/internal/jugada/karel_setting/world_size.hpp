#pragma once

#include <compare>
#include <cstdint>

#include "jugada/karel_world/world.hpp"

namespace jugada::karel {

/// Orders worlds by how hard they are to trace.
struct WorldSize {
  std::int64_t items = 0;  // These are the piles and the inner walls.
  std::int64_t area = 0;
  std::int64_t cells = 0;    // This is the area up to `far_corner`.
  std::int64_t beepers = 0;  // Infinite piles count for nothing.
  friend auto operator<=>(const WorldSize&, const WorldSize&) = default;
};

WorldSize size_of(const World& world);

/// Returns the largest x and the largest y of Karel, the piles, and the cells south or west of a wall.
Cell far_corner(const World& world);

/// Returns a hash of all that a run depends on. It is the same on every system.
std::uint64_t digest_of(const World& world, std::uint64_t seed = 0);

}  // namespace jugada::karel
