#pragma once

#include <cstddef>
#include <string_view>

#include "jugada/core/tokens.hpp"

namespace jugada::frog {

/// A variable is a `name`, and needs no space after it: `xy` is two. LaTeX is read too.
Tokens tokenize(std::string_view text);

/// The axis, from 0, of the text of a `name`.
std::size_t axis_of(std::string_view name);

}  // namespace jugada::frog
