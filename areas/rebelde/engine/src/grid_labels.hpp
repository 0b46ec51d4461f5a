#pragma once

/// Handles what surrounds a grid as people draw it: the numbers of its rows and columns, and a frame.

#include <string_view>
#include <vector>

#include "jugada/core/error.hpp"

namespace jugada::rebelde {

/// Whether the character only draws a frame, or parts two cells.
bool is_frame(char32_t character);

/// Returns the part of each line that holds cells. Requires lines with something besides spaces and frames. Throws an
/// `InputError`, placed in `text`, where numbers look like labels and do not count the rows from the south.
std::vector<SourceRange> without_labels(std::string_view text, std::vector<SourceRange> lines);

}  // namespace jugada::rebelde
