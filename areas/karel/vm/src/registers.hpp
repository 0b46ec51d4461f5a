#pragma once

#include <cstdint>

#include "node.hpp"
#include "tiled_world.hpp"

namespace jugada::karel::vm {

/// Holds all that the graph's nodes read and write, in both tiers that run them.
struct Registers {
  Node* node = nullptr;
  std::uint64_t fuel = 0;
  Square* square = nullptr;
  Beepers bag = 0;
  std::int32_t* frame = nullptr;       // This is the base of the last call that was not inlined.
  std::int32_t* last_frame = nullptr;  // This is the highest base from which a call fits in the stack.
  std::int64_t depth_left = 0;
  std::int64_t memory_left = 0;
  const Site* sites = nullptr;
  TiledWorld* board = nullptr;

  bool is_near_limit() const { return depth_left < kMostSlots || memory_left < kMostSlots; }

  void leave(const Site& site) {
    frame -= site.frame_size;
    depth_left += site.usage.depth;
    memory_left += site.usage.memory;
  }
};

}  // namespace jugada::karel::vm
