#pragma once

/// Declares what the `game` commands read in common.

#include "call.hpp"
#include "jugada/games/resources.hpp"
#include "jugada/games/rules.hpp"

namespace jugada::commands {

/// Reads the first operand; `@FILE` takes it from a file.
games::Rules read_rules(Call& call);

/// Reads the other operands; `-` stands for standard input.
games::Position read_position(Call& call, const games::Rules& rules);

/// Reads `--max-states` and the variable `JUGADA_SIMD`.
games::Resources read_resources(Call& call);

/// Returns `work()`. To a limit's message it adds how far the work got.
template <typename Work>
auto within_limits(const games::Resources& resources, Work work) {
  try {
    return work();
  } catch (const LimitReached& reached) {
    const Message progress = resources.how_far();
    throw LimitReached(reached.limit, progress.empty() ? reached.message : reached.message + progress);
  }
}

}  // namespace jugada::commands
