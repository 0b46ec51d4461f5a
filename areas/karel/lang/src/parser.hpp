#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "jugada/core/line_index.hpp"
#include "jugada/karel_lang/compile.hpp"
#include "lexer.hpp"

namespace jugada::karel {

struct Parsed {
  Tree tree;                         // It has no root if the parser could not get to the end of the file.
  std::vector<CompileError> errors;  // In the order of the file.
  std::vector<Diagnostic> warnings;
  std::optional<SourceRange> unclosed_comment;
};

/// One recursive-descent parser for both languages and both dialects. It goes on after an error.
Parsed parse(std::string_view text, const LineIndex& lines, Syntax syntax, Dialect dialect);

struct Trial {
  Tree tree;                 // It holds what was read up to the first error, and no names.
  std::size_t progress = 0;  // The index of the token with that error, or the number of tokens if there is none.
};

/// Parses tokens that need not be the text's own, and stops at the first error.
Trial try_parse(std::string_view text, const LineIndex& lines, const std::vector<Token>& tokens, Syntax syntax,
                Dialect dialect);

}  // namespace jugada::karel
