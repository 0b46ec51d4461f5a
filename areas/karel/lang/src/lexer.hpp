#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "jugada/karel_lang/compile.hpp"
#include "jugada/karel_lang/tree.hpp"

namespace jugada::karel {

struct Token {
  Word word = Word::end_of_file;
  bool follows_error = false;  // The lexer dropped something just before it, so an error here would be an echo.
  SourceRange range;
  std::uint64_t value = 0;  // It means what `Node::value` does.
};

struct Lexed {
  std::vector<Token> tokens;  // The last is the end of the file.
  std::vector<std::string> names;
  std::vector<SourceRange> comments;
  std::vector<CompileError> errors;
  std::vector<Diagnostic> warnings;
  /// In Java the rest of the file is lost. In Pascal the rest is read as code, as the judges do.
  std::optional<SourceRange> unclosed_comment;
};

Lexed lex(std::string_view text, Syntax syntax, Dialect dialect);

}  // namespace jugada::karel
