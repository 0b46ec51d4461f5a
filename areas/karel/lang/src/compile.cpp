#include "jugada/karel_lang/compile.hpp"

#include <algorithm>
#include <utility>

#include "emitter.hpp"
#include "indentation.hpp"
#include "jugada/core/line_index.hpp"
#include "jugada/core/text.hpp"
#include "jugada/karel_lang/outline.hpp"
#include "jugada/messages/core.hpp"
#include "jugada/messages/karel_lang.hpp"
#include "reading.hpp"
#include "repair.hpp"

namespace jugada::karel {
namespace {

namespace say = messages::karel_lang;

/// Bytes that are no UTF-8 do no harm inside a comment. This finds the first of the others.
std::optional<SourceRange> first_invalid_in_code(std::string_view text, const Tree& tree) {
  auto comment = tree.comments.begin();
  for (std::size_t at = 0; at < text.size();) {
    const std::size_t start = at;
    if (comment != tree.comments.end() && comment->begin == at) {
      at = (comment++)->end;
    } else if (next_character(text, at) == kReplacementCharacter) {
      return SourceRange::between(start, at);
    }
  }
  return std::nullopt;
}

Compilation compile_source(std::string bytes, DialectChoice choice, bool seeks_repairs) {
  Compilation result{.dialect = choice.required.value_or(choice.preferred), .tree = std::make_shared<const Tree>()};
  if (bytes.size() > kMostSourceBytes) {
    result.errors.push_back({{{}, say::source_too_large(kMostSourceBytes >> 20)}, Cause::limit});
    return result;
  }
  DecodedText decoded = decode_text(std::move(bytes));
  result.text = std::move(decoded.text);
  const LineIndex lines(result.text);
  Reading reading = read_source(result.text, lines, choice);
  Parsed& parsed = reading.parsed;
  const bool may_be_damaged = decoded.first_invalid && syntax_of(result.text);
  if (const auto place = may_be_damaged ? first_invalid_in_code(result.text, parsed.tree) : std::nullopt) {
    result.errors.push_back({{*place, messages::core::not_utf8()}});
    return result;
  }
  if (reading.is_valid()) {
    result.program = emit(result.text, parsed.tree, reading.bindings, lines);
    warn_of_misleading_indentation(result.text, lines, parsed.tree, parsed.warnings);
  } else {
    result.errors = seeks_repairs ? with_repairs(result.text, parsed, choice) : without_fixes(parsed.errors);
  }
  result.refused_line = reading.refused_line;
  result.syntax = parsed.tree.syntax;
  result.dialect = parsed.tree.dialect;
  result.tree = std::make_shared<const Tree>(std::move(parsed.tree));
  result.warnings = std::move(parsed.warnings);
  std::erase_if(result.warnings, [&](const Diagnostic& warning) {
    return std::ranges::find(result.errors, warning.range, &Diagnostic::range) != result.errors.end();
  });
  return result;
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

Compilation compile(std::string bytes, DialectChoice choice) { return compile_source(std::move(bytes), choice, true); }

Compilation compile_without_repairs(std::string bytes, DialectChoice choice) {
  return compile_source(std::move(bytes), choice, false);
}

}  // namespace jugada::karel
