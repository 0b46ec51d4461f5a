#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "jugada/karel_lang/compile.hpp"

namespace jugada::karel {

struct Parsed {
  Tree tree;                       // It has no root if the parser could not get to the end of the file.
  std::vector<Diagnostic> errors;  // In the order of the file.
  std::vector<Diagnostic> warnings;
  std::optional<SourceRange> unclosed_comment;
};

/// One recursive-descent parser for both languages and both dialects. It goes on after an error.
Parsed parse(std::string_view text, const LineIndex& lines, Syntax syntax, Dialect dialect);

}  // namespace jugada::karel
