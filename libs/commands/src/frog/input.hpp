#pragma once

#include <optional>

#include "call.hpp"
#include "jugada/frog/count.hpp"

namespace jugada::commands {

struct FrogQuestion {
  frog::Problem problem;
  std::optional<Int> modulus;
};

/// Bad input in any option is refused before any limit is.
FrogQuestion read_frog_question(Call& call);

}  // namespace jugada::commands
