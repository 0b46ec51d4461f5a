#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "jugada/karel_lang/tree.hpp"

namespace jugada::karel {

/// Returns, for each of `Tree::names`, a name that `target` accepts and tells from the others: its own, wherever that
/// can be.
std::vector<std::string> names_for(std::string_view text, const Tree& tree, Syntax target);

}  // namespace jugada::karel
