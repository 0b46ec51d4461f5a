#pragma once

#include "jugada/frog/rule_walk.hpp"

namespace jugada::frog {

/// Returns a test that fails only where no listed target can be reached any more: some linear form, which no move
/// lowers, is already past them all. Returns nothing if no such form is found.
std::optional<rules::Expression> not_past_targets(const RuleWalk& walk, std::span<const rules::Value> targets,
                                                  Budget& budget);

}  // namespace jugada::frog
