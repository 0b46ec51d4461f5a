#pragma once

/// Guesses the slip behind a syntax error. It tries each small edit of the words near the error, and keeps the one
/// after which the parser gets furthest. Among those it takes the likeliest, and the one that agrees best with the
/// indentation.

#include <cstddef>
#include <optional>
#include <string_view>

#include "jugada/core/line_index.hpp"
#include "jugada/karel_lang/compile.hpp"
#include "jugada/karel_lang/tree.hpp"

namespace jugada::karel {

struct Repair {
  Fix fix;
  Message message;         // It replaces the error's own, unless it is empty.
  bool is_offered = true;  // Otherwise the edit only stands for what is missing, or another one is as likely.
};

/// Mends the text's first syntax error, if that is at `offset`. `unknown_name` is one that the program uses and never
/// defines, or empty. The parser reads about a million words for it at most, besides the text's own.
std::optional<Repair> likeliest_edit(std::string_view text, const LineIndex& lines, const Tree& tree,
                                     std::uint32_t offset, std::string_view unknown_name);

}  // namespace jugada::karel
