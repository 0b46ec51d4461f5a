#pragma once

#include <string_view>

#include "jugada/core/error.hpp"
#include "jugada/core/int.hpp"

namespace jugada::games {

/// Returns the part of the text between two offsets, less the spaces at its ends.
SourceRange trimmed(std::string_view text, std::size_t begin, std::size_t end);

/// Reads as `parse_integer` does, but a negative number is an `InputError` too.
Int parse_natural(std::string_view text, SourceRange range);

}  // namespace jugada::games
