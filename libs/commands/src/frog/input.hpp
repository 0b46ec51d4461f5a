#pragma once

#include <cstdint>
#include <optional>

#include "call.hpp"
#include "jugada/frog/frog.hpp"

namespace jugada::commands {

enum class FrogCommand : std::uint8_t { count, reach, paths, gaps };

struct FrogQuestion {
  frog::Frog frog;
  frog::Region region;
  frog::Places targets = frog::Places::everywhere();  // For `reach`, one point.
  std::optional<Int> modulus;
};

/// Bad input in any option is refused before any limit is.
FrogQuestion read_frog_question(Call& call, FrogCommand command);

}  // namespace jugada::commands
