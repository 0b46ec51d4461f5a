#pragma once

#include "jugada/frog/rule_walk.hpp"

namespace jugada::frog {

/// Returns a few ceilings of these targets, the simplest first.
std::vector<Ceiling> ceilings(const RuleWalk& walk, std::span<const rules::Value> targets, Budget& budget);

/// Returns a test that fails only past some ceiling, where no listed target can be reached any more. Returns nothing if
/// no ceiling is found.
std::optional<rules::Expression> not_past_targets(const RuleWalk& walk, std::span<const rules::Value> targets,
                                                  Budget& budget);

}  // namespace jugada::frog
