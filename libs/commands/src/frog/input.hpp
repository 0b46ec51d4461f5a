#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "call.hpp"
#include "jugada/frog/frog.hpp"

namespace jugada::commands {

enum class FrogCommand : std::uint8_t { count, reach, paths, gaps };

struct FrogQuestion {
  frog::Frog frog;
  frog::Region region;
  frog::Places targets = frog::Places::everywhere();  // For `reach`, one point.
  std::optional<Int> modulus;
  std::vector<std::size_t> copies;  // How many times each jump was written. Empty if each was written once.
};

/// With `--exactly`, a probability is that of being on a target at the end, unless `--first` is given.
inline bool stops_at_first(const Call& call) {
  return call.has("--first") || (call.has("--probability") && !call.has("--exactly"));
}

/// Bad input in any option is refused before any limit is.
FrogQuestion read_frog_question(Call& call, FrogCommand command);

}  // namespace jugada::commands
