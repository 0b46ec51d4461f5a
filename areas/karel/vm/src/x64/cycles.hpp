#pragma once

/// Karel counts, copies and carries beepers one at a time. A cycle of nodes that ends on the square where it began, and
/// only adds constants to piles, the bag and slots, goes the same way for as long as each of them stays in a range.

#include <cstdint>
#include <functional>
#include <vector>

#include "node.hpp"
#include "setting.hpp"

namespace jugada::karel::vm::x64 {

struct Cycle {
  struct Quantity {
    enum class Kind : std::uint8_t { pile, bag, slot };
    Kind kind = Kind::pile;
    std::int32_t place = 0;  // It is the pile's offset in squares, or the slot.
    std::int64_t change = 0;
    std::int64_t low = 0;  // A round goes this way if it begins within these two.
    std::int64_t high = 0;
  };
  /// Says that a side of a square has to be closed, or open.
  struct Side {
    std::int32_t squares = 0;
    std::int32_t bit = 0;
    bool is_crossed = false;  // Then the edge of a tile closes it too.
    bool is_closed = false;
  };

  /// Both are in the order in which a round meets them.
  std::vector<Side> sides;
  std::vector<Quantity> quantities;
  std::int32_t steps = 0;
  PerAction<std::int32_t> actions;
};

/// Returns a few short cycles from this node back to it, through nodes that `may_visit` allows.
std::vector<Cycle> cycles_through(const Node& head, const Setting& setting,
                                  const std::function<bool(const Node*)>& may_visit);

}  // namespace jugada::karel::vm::x64
