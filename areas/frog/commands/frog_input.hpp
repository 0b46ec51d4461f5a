#pragma once

#include <cstdint>

#include "call.hpp"
#include "findings.hpp"
#include "frog_options.hpp"
#include "jugada/rules/rule.hpp"

namespace jugada::commands {

enum class FrogCommand : std::uint8_t { count, reach, paths, expect, gaps };

/// With `--exactly`, a probability is that of being on a target at the end, unless `--first` is given.
inline bool stops_at_first(const Call& call) {
  return call.has(frog_option::kFirst) || (call.has(frog_option::kProbability) && !call.has(frog_option::kExactly));
}

/// Throws `InputError` if an option is missing, or if two cannot go together.
void check_options(const Call& call, FrogCommand command);

/// Returns the arguments of a question about constant jumps, with the constants worked out.
Arguments with_values(Call& call, const Source& jumps, const rules::Constants& constants);

/// Bad input in any option is refused before any limit is.
FrogQuestion read_frog_question(Call& call, FrogCommand command);

}  // namespace jugada::commands
