#pragma once

#include "tokens.hpp"

namespace jugada::frog {

/// Reads one integer, which may be a constant expression. With `ends_at_space`, as in `1 -2`, a space ends it.
Int read_integer(Tokens& tokens, bool ends_at_space);

}  // namespace jugada::frog
