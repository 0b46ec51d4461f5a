#pragma once

#include <cstdint>

#include "jugada/karel_lang/bytecode.hpp"
#include "jugada/karel_world/world.hpp"

namespace jugada::karel::vm {

/// Holds all that a graph and its native code assume of a run. Runs with equal settings can share them.
struct Setting {
  const VerifiedProgram* program = nullptr;
  std::int32_t row_offset = 0;  // It leads from a square to the one north of it.
  std::uint64_t most_arguments = 0;
  bool is_one_tile = false;
  bool is_bag_infinite = false;
  bool has_infinite_pile = false;
  PerAction<bool> is_capped;  // Whether each action's cap can come before the instruction limit.

  bool is_rekarel() const { return program->program().dialect == Dialect::rekarel; }
  /// Returns the count at which a pile or the bag takes no more. Classic has no bound; a count that is one short of
  /// infinite goes to the plain interpreter all the same.
  Beepers full() const { return is_rekarel() ? kRekarelLargest : kInfinite - 1; }
  std::int32_t offset(Direction side) const {
    const Cell step = neighbour({0, 0}, side);
    return step.x + step.y * row_offset;
  }
  friend bool operator==(const Setting&, const Setting&) = default;
};

}  // namespace jugada::karel::vm
