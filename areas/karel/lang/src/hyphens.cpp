#include "hyphens.hpp"

#include <algorithm>
#include <utility>

#include "jugada/core/text.hpp"
#include "jugada/karel_lang/words.hpp"
#include "jugada/messages/karel_lang.hpp"

namespace jugada::karel {
namespace {

bool is_in_word(std::string_view text, std::size_t at) {
  return at < text.size() && (is_ascii_letter(text[at]) || is_digit(text[at]) || text[at] == '-' || text[at] == '_');
}

bool is_spaced_at(std::string_view text, std::size_t begin, std::string_view keyword) {
  const std::string_view typed = text.substr(begin, keyword.size());
  const auto fits = [](char letter, char meant) { return letter == meant || (letter == ' ' && meant == '-'); };
  return typed != keyword && std::ranges::equal(typed, keyword, fits) && !is_in_word(text, begin - 1) &&
         !is_in_word(text, begin + keyword.size());
}

/// Returns the longest keyword that is typed with spaces across `offset`, and where it starts. It is empty if there is
/// none.
std::pair<std::string_view, std::size_t> spaced_keyword(std::string_view text, std::size_t offset) {
  std::pair<std::string_view, std::size_t> longest;
  for (const Spelling& spelling : spellings(Syntax::pascal)) {
    // `si no` and `si es-cero` are good Pascal, so their errors have other causes.
    if (spelling.text.starts_with("si-")) {
      continue;
    }
    for (std::size_t before = 0; before < spelling.text.size() && before <= offset; ++before) {
      if (spelling.text.size() > longest.first.size() && is_spaced_at(text, offset - before, spelling.text)) {
        longest = {spelling.text, offset - before};
      }
    }
  }
  return longest;
}

}  // namespace

void blame_missing_hyphens(std::string_view text, std::vector<CompileError>& errors) {
  std::vector<CompileError> kept;
  for (CompileError& error : errors) {
    const auto [keyword, begin] = spaced_keyword(text, error.range.begin);
    const auto range = SourceRange::between(begin, begin + keyword.size());
    if (keyword.empty()) {
      kept.push_back(std::move(error));
    } else if (std::ranges::find(kept, range, &Diagnostic::range) == kept.end()) {
      kept.push_back(
          {{range, messages::karel_lang::missing_hyphens(keyword)}, Cause::other, Fix{range, std::string(keyword)}});
    }
  }
  errors = std::move(kept);
}

}  // namespace jugada::karel
