#pragma once

/// These read the JSON that the page puts on standard input. JSON of another shape is bad input.

#include <cstdint>
#include <string>
#include <vector>

#include "call.hpp"
#include "jugada/karel_vm/timeline.hpp"

namespace jugada::commands {

struct DebugRequest {
  std::uint64_t step = 0;
  std::string move;  // "into", "over", "out" or "continue"; anything else stays.
  bool is_backwards = false;
  std::uint64_t count = 1;  // Of "into".
  karel::Stops stops;       // The pauses are left for the caller to fill from `lines`.
  std::vector<std::uint32_t> lines;
  std::size_t most_calls = karel::kMostCallsReported;
};

DebugRequest read_debug_request(Call& call);
karel::World read_world_request(Call& call);
std::vector<karel::Cell> read_cells_request(Call& call);

}  // namespace jugada::commands
