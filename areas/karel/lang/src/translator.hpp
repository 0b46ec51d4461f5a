#pragma once

#include <string>
#include <string_view>

#include "jugada/karel_lang/tree.hpp"

namespace jugada::karel {

/// Returns a valid program in its other language, with only the line ends that comments and blank lines need.
/// With `adds_import` it imports ReKarel's globals, used or not.
std::string in_other_language(std::string_view text, const Tree& tree, bool adds_import);

}  // namespace jugada::karel
