#include "reading.hpp"

#include <algorithm>
#include <ranges>
#include <utility>

#include "habits.hpp"
#include "hyphens.hpp"
#include "jugada/core/line_index.hpp"
#include "suggestion.hpp"

namespace jugada::karel {
namespace {

namespace say = messages::karel_lang;

CompileError unknown_language(std::string_view text) {
  const SourceRange word = first_word(text);
  if (text.find('\0') != std::string_view::npos) {
    return {{word, messages::core::not_utf8()}};  // UTF-16 is full of zeros.
  }
  if (word.begin == word.end) {
    return {{{}, say::no_program()}};
  }
  if (trim(text).starts_with('<') && text.find("<mundo") != std::string_view::npos) {
    return {{word, say::world_as_program()}};
  }
  const std::string typed = shortened(word.in(text));
  NearestName nearest(typed);
  for (const std::string_view opening : {"iniciar-programa", "class", "import", "usa"}) {
    nearest.offer(opening);
  }
  const Suggestion meant = suggest(typed, nearest);
  return {{word, say::unknown_language(typed) + meant.message}, Cause::unknown_language, meant.fix(word)};
}

template <typename Remark>
void cut_to_limit(std::vector<Remark>& list) {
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
                         CompileError{{opener, say::unclosed_comment(opener.in(text), is_brace ? "}" : "*)")}});
  }
}

Reading read_as(std::string_view text, const LineIndex& lines, Syntax syntax, Dialect dialect) {
  Reading reading{.parsed = parse(text, lines, syntax, dialect)};
  Parsed& parsed = reading.parsed;
  reading.is_well_formed = parsed.errors.empty();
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

Reading read_as(std::string_view text, const LineIndex& lines, Syntax syntax, DialectChoice choice) {
  const Dialect dialect = choice.required.value_or(choice.preferred);
  Reading first = read_as(text, lines, syntax, dialect);
  if (first.is_valid()) {
    return first;
  }
  const Dialect other = dialect == Dialect::classic ? Dialect::rekarel : Dialect::classic;
  Reading second = read_as(text, lines, syntax, other);
  if (choice.required) {
    if (second.is_valid()) {
      first.parsed.errors.resize(1);  // The rest would be sound code, misread.
      CompileError& error = first.parsed.errors.front();
      error.message = error.message + say::other_dialect_accepts(name_of(other), name_of(dialect));
      error.cause = Cause::other_dialect;
    }
    return first;
  }
  if (second.is_valid()) {
    second.refused_line = lines.line_of(first.parsed.errors.front().range.begin);
  }
  const bool second_wins = second.is_valid() || second.progress() > first.progress() ||
                           (second.progress() == first.progress() && other == Dialect::rekarel);
  return second_wins ? std::move(second) : std::move(first);
}

}  // namespace

Reading read_source(std::string_view text, const LineIndex& lines, DialectChoice choice) {
  const std::optional<Syntax> syntax = syntax_of(text);
  if (!syntax) {
    std::vector<CompileError> errors = {unknown_language(text)};
    const Cause cause = errors.front().cause;
    blame_missing_hyphens(text, errors);
    errors.front().cause = cause;
    return {{.tree = {.dialect = choice.required.value_or(choice.preferred)}, .errors = std::move(errors)}};
  }
  Reading reading = read_as(text, lines, *syntax, choice);
  if (syntax == Syntax::pascal) {
    blame_missing_hyphens(text, reading.parsed.errors);
  }
  blame_habits(text, reading.parsed.tree, reading.parsed.errors);
  return reading;
}

}  // namespace jugada::karel
