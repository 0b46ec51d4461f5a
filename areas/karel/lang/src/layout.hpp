#pragma once

#include <string>
#include <string_view>

#include "jugada/karel_lang/tree.hpp"

namespace jugada::karel {

/// Returns the tokens and comments of a text, with new white space between them. Requires a tree with no errors.
std::string lay_out(std::string_view text, const Tree& tree);

/// Returns how many lines end in a text.
std::size_t line_ends_in(std::string_view text);

}  // namespace jugada::karel
