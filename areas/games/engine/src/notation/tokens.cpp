#include "notation/tokens.hpp"

#include <algorithm>
#include <array>
#include <string>
#include <utility>

#include "jugada/core/error.hpp"
#include "jugada/core/number.hpp"
#include "jugada/core/text.hpp"
#include "jugada/messages/core.hpp"

namespace jugada::games {
namespace {

// clang-format off
constexpr auto kSigns = std::to_array<Spelling>({
    {"->", Sign::arrow}, {"→", Sign::arrow}, {"\\to", Sign::arrow}, {"\\rightarrow", Sign::arrow},
    {"%", Sign::percent}, {"\\bmod", Sign::percent}, {"∈", Sign::in_word}, {"\\in", Sign::in_word},
});
constexpr auto kKeywords = std::to_array<Spelling>({
    {"for", Sign::for_word}, {"para", Sign::for_word}, {"in", Sign::in_word}, {"en", Sign::in_word},
    {"if", Sign::if_word}, {"si", Sign::if_word}, {"is", Sign::is_word}, {"es", Sign::is_word},
    {"not", Sign::not_word}, {"no", Sign::not_word}, {"and", Sign::and_word}, {"or", Sign::or_word},
    {"mod", Sign::percent},
});
// clang-format on

bool is_letter(char32_t character) {
  const bool is_accented = character >= U'À' && character <= U'ÿ' && character != U'×' && character != U'÷';
  return is_ascii_letter(character) || character == '_' || is_accented;
}

/// Returns the name or keyword that `text` starts with.
Spelling first_word(std::string_view text) {
  std::size_t length = 0;
  for (std::size_t next = 0; next < text.size(); length = next) {
    if (const char32_t character = next_character(text, next); !is_letter(character) && !is_digit(character)) {
      break;
    }
  }
  const std::string_view word = text.substr(0, length);
  const auto keyword = std::ranges::find(kKeywords, to_lower(word), &Spelling::text);
  return {word, keyword == kKeywords.end() ? Sign::name : keyword->sign};
}

}  // namespace

Tokens tokenize(std::string_view text) {
  Scanner in(text);
  std::ptrdiff_t open_brackets = 0;
  while (!in.rest().empty()) {
    std::size_t length = 0;
    const char32_t first = next_character(in.rest(), length);
    const Spelling word = is_letter(first) ? first_word(in.rest()) : Spelling{};
    const std::size_t known = in.so_far().size();
    if (is_letter(first)) {
      in.add(word.sign, word.text.size());
    } else if (first == '#') {
      in.skip(std::min(in.rest().find_first_of("\r\n"), in.rest().size()));
    } else if ((first == '\n' || first == '\r') && open_brackets <= 0) {
      in.add(Sign::semicolon, 0);
      in.skip(length);
    } else if (!in.read(kSigns, open_brackets > 0 ? Separators::commas : Separators::none)) {
      in.refuse(length);
    } else if (in.so_far().size() > known) {
      if (const Token& token = in.so_far().back(); token.value.get_den() != 1) {
        throw InputError(messages::core::not_whole(shortened(token.range.in(text))), token.range);
      }
      open_brackets += is_opener(in.so_far().back().sign) ? 1 : 0;
      open_brackets -= is_closer(in.so_far().back().sign) ? 1 : 0;
    }
  }
  return std::move(in).finish();
}

SourceRange trimmed(std::string_view text, std::size_t begin, std::size_t end) {
  const std::string_view word = trim(text.substr(begin, end - begin));
  const std::size_t first = word.empty() ? begin : word.data() - text.data();
  return SourceRange::between(first, first + word.size());
}

Int parse_natural(std::string_view text, SourceRange range) {
  Int number = parse_integer(text, range);
  if (number < 0) {
    throw InputError(messages::core::negative(shortened(range.in(text))), range);
  }
  return number;
}

}  // namespace jugada::games
