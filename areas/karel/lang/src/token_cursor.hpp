#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "jugada/core/error.hpp"
#include "jugada/core/line_index.hpp"
#include "lexer.hpp"
#include "suggestion.hpp"

namespace jugada::karel {

/// These syntax errors need no more than the offending token to be worded.
enum class Mistake : std::uint8_t {
  not_a_statement,
  not_a_condition,
  not_an_integer,
  not_an_expression,
  not_a_name,
  not_an_amount,
  not_a_definition,
  statement_outside_function,
  variable,
  definition_inside,
  missing_semicolon,
  misplaced_else,
  extra_closer,
  empty_block,
  empty_parentheses,
  double_negation,
  chained_comparison,
  text_after_end,
  too_deep,
};

/// Keeps the parser's place among the tokens, and its syntax errors: it words them, repairs what a word or two repairs,
/// and keeps quiet about an error that only echoes the one before. The first error is always at the first token that no
/// valid program could have there. All messages are built here, which keeps the parser's recursive frames small.
class TokenCursor {
 public:
  TokenCursor(std::string_view text, const LineIndex& lines, const std::vector<Token>& tokens, Syntax syntax,
              Dialect dialect);

  /// From here on the first error ends the parse, and gets no words.
  void stop_at_first_error() { is_trial_ = true; }
  /// Returns the index of the token at which the first error was.
  std::optional<std::size_t> first_error() const { return first_error_; }

  const Token& peek(std::size_t ahead = 0) const { return tokens_[std::min(at_ + ahead, tokens_.size() - 1)]; }
  bool at(Word word) const { return peek().word == word; }
  /// Whether the current token starts a line, further right than the one at `offset` does.
  bool is_indented_past(std::uint32_t offset) const;
  /// Returns where the last token taken ends.
  std::uint32_t end_of_previous() const { return at_ == 0 ? 0 : tokens_[at_ - 1].range.end; }

  const Token& take();
  /// Drops a token that makes no sense here; what follows it is not blamed either.
  void skip();
  bool accept(Word word);
  /// Takes `word`, or a misspelling of it, or carries on as if it were there.
  void expect(Word word);
  /// Does what `expect` does, for the word that closes what the token at offset `opener` opened.
  void expect_closer(Word word, SourceRange opener);

  void report(Mistake mistake);
  /// Reports the next token, because the name just taken was meant to be the keyword `meant`.
  void report_misspelt_previous(Word meant);

  /// Warns of a `;` or of Pascal's braces that only look like the body of an if, a loop or a function.
  void warn_of_false_body();

  /// Returns the keyword nearest to the current token, if that is a name.
  std::optional<Word> keyword_meant() const;
  /// Once this holds, the parser should stop.
  bool has_too_many_errors() const { return errors_.size() > kMostDiagnostics || (is_trial_ && first_error_); }
  const std::vector<CompileError>& errors() const { return errors_; }
  const std::vector<Diagnostic>& warnings() const { return warnings_; }

 private:
  bool is_echo() const { return is_trial_ || at_ < quiet_until_ || peek().follows_error; }
  void add(const Message& message, Cause cause = Cause::syntax, std::optional<Fix> fix = std::nullopt);
  bool repair(Word word);
  Message describe(Mistake mistake) const;
  Message found() const;
  Suggestion suggestion_for(Mistake mistake) const;
  std::optional<Fix> fix_for(Mistake mistake) const;
  std::string text_of(const Token& token) const;
  std::string_view spell(Word word) const { return spelling_of(word, syntax_); }

  std::string_view text_;
  const LineIndex& lines_;
  const std::vector<Token>& tokens_;
  Syntax syntax_;
  Dialect dialect_;
  std::size_t at_ = 0;
  std::size_t quiet_until_ = 0;
  bool is_trial_ = false;
  std::optional<std::size_t> first_error_;
  std::vector<CompileError> errors_;
  std::vector<Diagnostic> warnings_;
};

}  // namespace jugada::karel
