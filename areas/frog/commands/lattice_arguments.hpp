#pragma once

#include <optional>

#include "walk_input.hpp"

namespace jugada::commands {

struct LatticeArguments {
  Arguments arguments;
  bool repeats_a_move = false;
};

/// Returns the same question with a list of jumps and with regions in x, y, z and w, if the rule's moves are constant
/// jumps and its tests are regions.
std::optional<LatticeArguments> as_lattice_arguments(Call& call, FrogCommand command, const rules::Rule& rule,
                                                     const WalkQuestion& question);

}  // namespace jugada::commands
