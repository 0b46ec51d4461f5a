#pragma once

#include "jugada/core/error.hpp"

namespace jugada::commands {

/// Runs a search for evidence, and drops it if it meets a limit, so that an explanation never costs the answer.
template <typename Search>
void within_limits(Search search) try {
  search();
} catch (const LimitReached& stop) {
  if (stop.limit == Limit::cancelled) {
    throw;
  }
}

}  // namespace jugada::commands
