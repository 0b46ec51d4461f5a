#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "jugada/core/line_index.hpp"
#include "jugada/karel_lang/compile.hpp"
#include "jugada/karel_lang/tree.hpp"
#include "lexer.hpp"

namespace jugada::karel {

struct Parsed {
  Tree tree;                         // It has no root if the parser could not get to the end of the file.
  std::vector<CompileError> errors;  // They are in the order of the file.
  std::vector<Diagnostic> warnings;
  std::optional<SourceRange> unclosed_comment;
};

/// Parses both languages and both dialects by recursive descent. It goes on after an error.
Parsed parse(std::string_view text, const LineIndex& lines, Syntax syntax, Dialect dialect);

struct Trial {
  Tree tree;  // It holds what was read up to the first error, and no names.
  /// This is the index of the token with that error, or the number of tokens if there is none.
  std::size_t progress = 0;
};

/// Parses tokens that need not be the text's own, and stops at the first error.
Trial try_parse(std::string_view text, const LineIndex& lines, const std::vector<Token>& tokens, Syntax syntax,
                Dialect dialect);

}  // namespace jugada::karel
