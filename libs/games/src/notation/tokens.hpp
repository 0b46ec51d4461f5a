#pragma once

#include <string_view>

#include "jugada/core/tokens.hpp"

namespace jugada::games {

/// Keywords are read in both languages, and numbers are integers. A line end outside brackets is a semicolon, and `2k`
/// gets its `*`.
Tokens tokenize(std::string_view text);

}  // namespace jugada::games
