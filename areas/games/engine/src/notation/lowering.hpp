#pragma once

/// These turn what the rule language has read into a tree, if it speaks only of integers. They throw `RuleError` where
/// a heap has the wrong number of parts.

#include <memory>
#include <vector>

#include "notation/tree.hpp"

namespace jugada::games {

/// They return null for anything that a tree cannot hold.
std::shared_ptr<const Tree> lower_rule(std::shared_ptr<const rules::Rule> rule);
/// Each heap of the family has from `least` to `most` numbers.
std::shared_ptr<const Tree> lower_family(const rules::Rule& rule, std::vector<rules::Move> moves, std::size_t least,
                                         std::size_t most);
/// The sum is over the variables of the family, and its root is the last node.
std::shared_ptr<const Tree> lower_sum(const rules::Rule& rule, const Tree& family, const rules::Expression& sum);

}  // namespace jugada::games
