#pragma once

/// Compiles a graph to x86-64 code that runs at any address, for the System V calling convention.

#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>

#include "graph.hpp"
#include "native.hpp"

namespace jugada::karel::vm::x64 {

/// Holds what the code loads into its registers, and stores back.
struct State {
  Allowance left;
  Square* square = nullptr;
  std::int32_t* frame = nullptr;
  std::int32_t* last_frame = nullptr;
  std::int64_t depth_left = 0;
  std::int64_t memory_left = 0;
  const Square* tile = nullptr;  // This is the first square of Karel's tile, which is the cell `origin`.
  Cell origin;
  Beepers bag = 0;
  std::int32_t result = 0;
  const void* cache_end = nullptr;  // These two are the code's own.
  const void* table = nullptr;
};

/// Holds what has happened since a head, and is not yet in the registers.
struct Pending {
  std::int32_t steps = 0;
  PerAction<std::int32_t> actions;
  std::int32_t squares = 0;
};

struct Stop {
  Node* node = nullptr;
  Pending pending;
};

/// The code starts with this function. It returns a direction, after a return; or else 4 plus an index into
/// `Assembly::stops`.
using Enter = std::uint32_t (*)(State* state, const void* head);

struct Assembly {
  std::vector<std::uint8_t> code;
  std::vector<std::pair<Node*, std::uint32_t>> heads;  // Each comes with its offset.
  std::vector<Stop> stops;
  std::int64_t longest_stretch = 0;  // At most this many steps lie between two tests of the limit.
};

std::optional<Assembly> assemble(Graph& graph);

}  // namespace jugada::karel::vm::x64
