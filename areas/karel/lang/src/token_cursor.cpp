#include "token_cursor.hpp"

#include <algorithm>
#include <utility>

#include "indentation.hpp"
#include "jugada/core/line_index.hpp"

namespace jugada::karel {
namespace {

namespace say = messages::karel_lang;

/// After an error, this many tokens have to fit before another is believed.
constexpr std::size_t kTokensToRecover = 2;

Cause cause_of(Mistake mistake) {
  switch (mistake) {
    case Mistake::missing_semicolon: return Cause::missing_semicolon;
    case Mistake::not_a_name: return Cause::keyword_as_name;
    case Mistake::definition_inside:
    case Mistake::variable: return Cause::other;
    default: return Cause::syntax;
  }
}

}  // namespace

TokenCursor::TokenCursor(std::string_view text, const LineIndex& lines, const std::vector<Token>& tokens, Syntax syntax,
                         Dialect dialect)
    : text_(text), lines_(lines), tokens_(tokens), syntax_(syntax), dialect_(dialect) {}

const Token& TokenCursor::take() {
  const Token& token = peek();
  at_ = std::min(at_ + 1, tokens_.size() - 1);
  return token;
}

bool TokenCursor::is_indented_past(std::uint32_t offset) const {
  const std::optional<int> outer = indentation_at(text_, offset);
  return outer && indentation_at(text_, peek().range.begin) > outer;
}

void TokenCursor::skip() {
  take();
  quiet_until_ = std::max(quiet_until_, at_ + kTokensToRecover);
}

bool TokenCursor::accept(Word word) {
  const bool is_there = at(word);
  if (is_there) {
    take();
  }
  return is_there;
}

void TokenCursor::expect(Word word) {
  if (accept(word) || repair(word)) {
    return;
  }
  if (word == Word::semicolon) {
    report(Mistake::missing_semicolon);
  } else {
    add(say::missing_word(spell(word), found()));
  }
}

void TokenCursor::expect_closer(Word word, SourceRange opener) {
  if (!accept(word) && !repair(word)) {
    add(say::missing_closer(spell(word), found(), shortened(opener.in(text_)), lines_.line_of(opener.begin) + 1));
  }
}

/// Mends a misspelling of `word`, or one token too many before it.
bool TokenCursor::repair(Word word) {
  if (at(Word::name) && !is_echo()) {
    const std::string typed = text_of(peek());
    NearestName nearest(typed);
    nearest.offer(spell(word));
    if (!nearest.best().empty() && is_ascii_letter(spell(word).front())) {
      const Suggestion meant = suggest(typed, nearest);
      add(say::unknown_word(typed) + meant.message, Cause::syntax, meant.fix(peek().range));
      take();
      return true;
    }
  }
  // Before a `;` or a closer, a whole statement is likelier than a token too many.
  if (peek(1).word == word && word != Word::semicolon && word != Word::block_end && word != Word::main_end) {
    add(say::expected_word(spell(word), found()), Cause::extra_word);
    take();
    take();
    return true;
  }
  return false;
}

void TokenCursor::report(Mistake mistake) {
  if (mistake == Mistake::too_deep) {
    first_error_ = first_error_.value_or(at_);
    errors_.push_back({{peek().range, describe(mistake)}, Cause::limit});
  } else if (is_echo()) {
    add({});
  } else {
    const Suggestion meant = suggestion_for(mistake);
    add(describe(mistake) + meant.message, cause_of(mistake),
        meant.name.empty() ? fix_for(mistake) : meant.fix(peek().range));
  }
}

void TokenCursor::report_misspelt_previous(Word meant) {
  const std::string typed = text_of(tokens_[at_ - 1]);
  NearestName nearest(typed);
  nearest.offer(spell(meant));
  const Suggestion name = suggest(typed, nearest);
  add(say::cannot_follow(found(), typed) + name.message, Cause::syntax, name.fix(tokens_[at_ - 1].range));
}

void TokenCursor::warn_of_false_body() {
  if (is_trial_ || at(Word::block_begin) || warnings_.size() > kMostDiagnostics) {
    return;
  }
  if (syntax_ == Syntax::java) {
    if (at(Word::semicolon) && peek(1).word != Word::otherwise) {
      warnings_.push_back({peek().range, say::empty_body()});
    }
    return;
  }
  const std::string_view gap = text_.substr(end_of_previous(), peek().range.begin - end_of_previous());
  if (trim(gap).starts_with('{') && gap.find(';') != std::string_view::npos) {
    const std::size_t brace = end_of_previous() + gap.find('{');
    warnings_.push_back({SourceRange::between(brace, brace + 1), say::braces_are_a_comment()});
  }
}

std::optional<Word> TokenCursor::keyword_meant() const {
  if (!at(Word::name) || is_trial_) {
    return std::nullopt;
  }
  NearestName nearest(peek().range.in(text_));
  offer_keywords(nearest, syntax_, dialect_, is_any_word);
  const std::span<const Spelling> table = spellings(syntax_);
  const auto match = std::ranges::find(table, nearest.best(), &Spelling::text);
  return match == table.end() ? std::nullopt : std::optional(match->word);
}

void TokenCursor::add(const Message& message, Cause cause, std::optional<Fix> fix) {
  first_error_ = first_error_.value_or(at_);
  if (!is_echo()) {
    errors_.push_back({{peek().range, message}, cause, std::move(fix)});
  }
  quiet_until_ = at_ + kTokensToRecover;
}

std::string TokenCursor::text_of(const Token& token) const { return shortened(token.range.in(text_)); }

Message TokenCursor::found() const {
  return at(Word::end_of_file) ? say::end_of_file() : messages::core::quoted(text_of(peek()));
}

Suggestion TokenCursor::suggestion_for(Mistake mistake) const {
  bool (*fits)(Word) = nullptr;
  if (mistake == Mistake::not_a_condition) {
    fits = is_expression_keyword;
  } else if (mistake == Mistake::not_a_definition) {
    fits = [](Word word) { return is_definition(word) || word == Word::main_begin; };
  } else if (mistake == Mistake::missing_semicolon) {
    fits = [](Word word) { return word == Word::otherwise || word == Word::block_end; };
  }
  if (fits == nullptr || !at(Word::name)) {
    return {};
  }
  const std::string typed = text_of(peek());
  NearestName nearest(typed);
  offer_keywords(nearest, syntax_, dialect_, fits);
  return translate_or_suggest(typed, nearest, syntax_, fits);
}

std::optional<Fix> TokenCursor::fix_for(Mistake mistake) const {
  const Token& previous = tokens_[std::max<std::size_t>(at_, 1) - 1];
  if (mistake == Mistake::misplaced_else && syntax_ == Syntax::pascal && previous.word == Word::semicolon) {
    return Fix{previous.range};
  }
  if (mistake == Mistake::empty_parentheses) {
    return Fix{at(Word::left_paren) ? SourceRange{peek().range.begin, peek(1).range.end}
                                    : SourceRange{previous.range.begin, peek().range.end}};
  }
  return std::nullopt;
}

Message TokenCursor::describe(Mistake mistake) const {
  const bool pascal = syntax_ == Syntax::pascal;
  const Token& previous = tokens_[std::max<std::size_t>(at_, 1) - 1];
  switch (mistake) {
    case Mistake::not_a_statement: return say::not_a_statement(found());
    case Mistake::not_a_condition: return say::not_a_condition(spell(Word::front_clear), found());
    case Mistake::not_an_integer: return say::not_an_integer(found());
    case Mistake::not_an_expression: return say::not_an_expression(found());
    case Mistake::not_a_name: {
      const bool is_keyword = !at(Word::end_of_file) && is_ascii_letter(text_[peek().range.begin]);
      return is_keyword ? say::keyword_as_name(found()) : say::not_a_name(found());
    }
    case Mistake::not_an_amount: return say::not_an_amount(found());
    case Mistake::not_a_definition:
      return say::not_a_definition(spell(Word::define_void), spell(Word::main_begin), found());
    case Mistake::statement_outside_function: return say::statement_outside_function(found());
    case Mistake::variable: return say::no_variables(found());
    case Mistake::definition_inside: return say::definition_inside(found(), pascal ? "inicia-ejecucion" : "program()");
    case Mistake::missing_semicolon:
      return say::missing_semicolon(text_of(previous), lines_.line_of(previous.range.begin) + 1, found());
    case Mistake::misplaced_else:
      return pascal && previous.word == Word::semicolon ? say::semicolon_before_else(found())
                                                        : say::else_without_if(found(), spell(Word::when));
    case Mistake::extra_closer: return say::extra_closer(found(), spell(Word::block_begin));
    case Mistake::empty_block: return say::empty_block("{ ; }");
    case Mistake::empty_parentheses: return say::empty_parentheses(found());
    case Mistake::double_negation: return say::double_negation(found());
    case Mistake::chained_comparison: return say::chained_comparison(found(), spell(Word::both));
    case Mistake::text_after_end: return say::text_after_end(found());
    case Mistake::too_deep: return say::too_deep(kMostNesting);
  }
  return {};
}

}  // namespace jugada::karel
