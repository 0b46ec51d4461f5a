#include "jugada/karel_lang/compile.hpp"

#include <algorithm>
#include <ranges>
#include <utility>

#include "checker.hpp"
#include "emitter.hpp"
#include "habits.hpp"
#include "hyphens.hpp"
#include "jugada/messages/core.hpp"
#include "lexer.hpp"
#include "parser.hpp"
#include "suggestion.hpp"

namespace jugada::karel {
namespace {

namespace say = messages::karel_lang;

/// What one dialect makes of the source.
struct Reading {
  Parsed parsed;  // Its errors include the checker's.
  std::vector<Binding> bindings;

  bool is_valid() const { return parsed.errors.empty(); }
  std::uint32_t progress() const { return parsed.errors.front().range.begin; }
};

Diagnostic unknown_language(std::string_view text, SourceRange word) {
  if (word.begin == word.end) {
    return {{}, say::no_program()};
  }
  if (trim(text).starts_with('<') && text.find("<mundo") != std::string_view::npos) {
    return {word, say::world_as_program()};
  }
  const std::string typed = shortened(word.in(text));
  NearestName nearest(typed);
  for (const std::string_view opening : {"iniciar-programa", "class", "import", "usa"}) {
    nearest.offer(opening);
  }
  return {word, say::unknown_language(typed) + suggest(typed, nearest)};
}

void cut_to_limit(std::vector<Diagnostic>& list) {
  if (list.size() > kMostDiagnostics) {
    list.resize(kMostDiagnostics + 1);
    list.back().message = say::more_not_shown(kMostDiagnostics);
  }
}

/// The judges read on past a Pascal comment that never closes. If that fails, the comment is the thing to mend, and
/// the errors after it are only its words read as code.
void blame_unclosed_comment(std::string_view text, Parsed& parsed) {
  if (!parsed.unclosed_comment || parsed.errors.empty() || parsed.tree.syntax == Syntax::java) {
    return;
  }
  const SourceRange opener = *parsed.unclosed_comment;
  const auto is_inside = [&](const Diagnostic& diagnostic) { return diagnostic.range.begin >= opener.begin; };
  const bool is_brace = opener.in(text) == "{";
  if (is_brace || is_inside(parsed.errors.front())) {
    std::erase_if(parsed.errors, is_inside);
    std::erase_if(parsed.warnings, is_inside);
    parsed.errors.insert(parsed.errors.begin(),
                         {opener, say::unclosed_comment(opener.in(text), is_brace ? "}" : "*)")});
  }
}

Reading read(std::string_view text, const LineIndex& lines, Syntax syntax, Dialect dialect) {
  Reading reading{.parsed = parse(text, lines, syntax, dialect)};
  Parsed& parsed = reading.parsed;
  cut_to_limit(parsed.errors);
  cut_to_limit(parsed.warnings);
  const bool lost_the_rest = syntax == Syntax::java && parsed.unclosed_comment;
  if (parsed.tree.root != kNoNode && !lost_the_rest) {
    Checked checked = check(text, lines, parsed.tree);
    cut_to_limit(checked.errors);
    parsed.errors.insert(parsed.errors.end(), checked.errors.begin(), checked.errors.end());
    // The first syntax error keeps its place, since it may be the cause of any other.
    std::ranges::stable_sort(parsed.errors | std::views::drop(1), {},
                             [](const Diagnostic& error) { return error.range.begin; });
    reading.bindings = std::move(checked.bindings);
  }
  blame_unclosed_comment(text, parsed);
  return reading;
}

Reading read(std::string_view text, const LineIndex& lines, Syntax syntax, DialectChoice choice) {
  const Dialect dialect = choice.required.value_or(choice.preferred);
  Reading first = read(text, lines, syntax, dialect);
  if (first.is_valid()) {
    return first;
  }
  const Dialect other = dialect == Dialect::classic ? Dialect::rekarel : Dialect::classic;
  Reading second = read(text, lines, syntax, other);
  if (choice.required) {
    if (second.is_valid()) {
      first.parsed.errors.resize(1);  // The rest would be sound code, misread.
      Message& message = first.parsed.errors.front().message;
      message = message + say::other_dialect_accepts(name_of(other), name_of(dialect));
    }
    return first;
  }
  const bool second_wins = second.is_valid() || second.progress() > first.progress() ||
                           (second.progress() == first.progress() && other == Dialect::rekarel);
  return second_wins ? std::move(second) : std::move(first);
}

/// Bytes that are no UTF-8 do no harm inside a comment. This finds the first of the others.
std::optional<SourceRange> first_invalid_in_code(const Compilation& result) {
  auto comment = result.tree.comments.begin();
  for (std::size_t at = 0; at < result.text.size();) {
    const std::size_t start = at;
    if (comment != result.tree.comments.end() && comment->begin == at) {
      at = (comment++)->end;
    } else if (next_character(result.text, at) == kReplacementCharacter) {
      return SourceRange::between(start, at);
    }
  }
  return std::nullopt;
}

}  // namespace

std::optional<Syntax> syntax_of(std::string_view text) {
  const std::string_view word = first_word(text).in(text);
  if (word == "class" || word == "import") {
    return Syntax::java;
  }
  const std::string lower = to_lower(word);
  return lower == "iniciar-programa" || lower == "usa" ? std::optional(Syntax::pascal) : std::nullopt;
}

Compilation compile(std::string bytes, DialectChoice choice) {
  Compilation result{.tree = {.dialect = choice.required.value_or(choice.preferred)}};
  if (bytes.size() > kMostSourceBytes) {
    result.errors.push_back({{}, say::source_too_large(kMostSourceBytes >> 20)});
    return result;
  }
  DecodedText decoded = decode_text(std::move(bytes));
  result.text = std::move(decoded.text);
  const std::optional<Syntax> syntax = syntax_of(result.text);
  if (!syntax) {
    const SourceRange word = first_word(result.text);
    const bool is_foreign = result.text.find('\0') != std::string::npos;  // As UTF-16 is.
    result.errors.push_back(is_foreign ? Diagnostic{word, messages::core::not_utf8()}
                                       : unknown_language(result.text, word));
    return result;
  }

  const LineIndex lines(result.text);
  Reading reading = read(result.text, lines, *syntax, choice);
  result.tree = std::move(reading.parsed.tree);
  if (const std::optional<SourceRange> place = decoded.first_invalid ? first_invalid_in_code(result) : std::nullopt) {
    result.errors.push_back({*place, messages::core::not_utf8()});
    return result;
  }
  if (reading.is_valid()) {
    result.program = emit(result.text, result.tree, reading.bindings, lines);
  }
  result.errors = std::move(reading.parsed.errors);
  if (syntax == Syntax::pascal) {
    blame_missing_hyphens(result.text, result.errors);
  }
  blame_habits(result.text, result.tree, result.errors);
  result.warnings = std::move(reading.parsed.warnings);
  std::erase_if(result.warnings, [&](const Diagnostic& warning) {
    return std::ranges::find(result.errors, warning.range, &Diagnostic::range) != result.errors.end();
  });
  return result;
}

}  // namespace jugada::karel
