#pragma once

#include "walk_input.hpp"

namespace jugada::commands {

/// Answers by a search of the rule's positions. Throws `RuleError`.
Reply walk_reply(Call& call, FrogCommand command, const rules::Rule& rule, const WalkQuestion& question);
/// Answers `reach` with "no", for a region in which the lattice engine has counted no point.
Reply unreached_reply(Call& call, const rules::Rule& rule, const WalkQuestion& question);

}  // namespace jugada::commands
