#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "jugada/rebelde/solve.hpp"

namespace jugada::commands {

/// Says what `rebelde check` makes of the place where Karel stopped.
struct StopVerdict {
  enum class Reason : std::uint8_t { runtime_error, outside_maze, not_an_exit, wrong_changes, ok };

  Reason reason = Reason::ok;
  std::string error;                    // It goes with `runtime_error`.
  std::optional<karel::Cell> position;  // It is present if Karel stopped in the maze.
  rebelde::Answer answer;               // Holds a proof for `wrong_changes`, and a path for `ok`.
};

}  // namespace jugada::commands
