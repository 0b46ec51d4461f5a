#pragma once

/// Finds what a program's indentation says about its blocks. The languages ignore it, but their writers do not.

#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

#include "jugada/core/error.hpp"
#include "jugada/core/line_index.hpp"
#include "jugada/karel_lang/tree.hpp"

namespace jugada::karel {

/// Returns the width of the blanks before `offset`, if its line has nothing else before it. A tab is four wide.
std::optional<int> indentation_at(std::string_view text, std::uint32_t offset);

/// Returns the blanks that start the line of `offset`.
std::string_view margin_of(std::string_view text, std::uint32_t offset);

/// Counts the places where the tree's blocks are not those that the indentation shows.
int count_misalignments(std::string_view text, const Tree& tree);

/// Warns of each statement that is indented as the body of the if or the loop before it, and is outside it.
void warn_of_misleading_indentation(std::string_view text, const LineIndex& lines, const Tree& tree,
                                    std::vector<Diagnostic>& warnings);

}  // namespace jugada::karel
