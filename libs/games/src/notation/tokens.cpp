#include "notation/tokens.hpp"

#include <algorithm>
#include <array>
#include <string>
#include <utility>

#include "jugada/core/error.hpp"
#include "jugada/core/number.hpp"
#include "jugada/core/text.hpp"
#include "jugada/messages/games.hpp"

namespace jugada::games {
namespace {

using Spelling = std::pair<std::string_view, Sign>;

// clang-format off
/// A sign comes before any other that it starts with.
constexpr auto kSigns = std::to_array<Spelling>({
    {"->", Sign::arrow}, {"→", Sign::arrow}, {";", Sign::semicolon}, {",", Sign::comma},
    {"...", Sign::dots}, {"..", Sign::dots}, {"…", Sign::dots}, {"|", Sign::bar},
    {"(", Sign::open}, {")", Sign::close}, {"[", Sign::open_square}, {"]", Sign::close_square},
    {"{", Sign::open_brace}, {"}", Sign::close_brace},
    {"+", Sign::plus}, {"-", Sign::minus}, {"−", Sign::minus}, {"–", Sign::minus}, {"**", Sign::caret}, {"^", Sign::caret},
    {"*", Sign::times}, {"×", Sign::times}, {"·", Sign::times}, {"/", Sign::over}, {"%", Sign::percent},
    {"==", Sign::equal}, {"=", Sign::equal}, {"!=", Sign::unequal}, {"≠", Sign::unequal},
    {"<=", Sign::less_equal}, {"≤", Sign::less_equal}, {"<", Sign::less},
    {">=", Sign::greater_equal}, {"≥", Sign::greater_equal}, {">", Sign::greater},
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

/// Where the name that starts at `offset` ends.
std::size_t end_of_name(std::string_view text, std::size_t offset) {
  for (std::size_t next = offset; next < text.size(); offset = next) {
    if (const char32_t character = next_character(text, next); !is_letter(character) && !is_digit(character)) {
      break;
    }
  }
  return offset;
}

Token read_token(std::string_view text, std::size_t begin) {
  std::size_t end = begin;
  const char32_t first = next_character(text, end);
  if (is_digit(first)) {
    end = begin;
    read_decimal(text, end);
    const auto range = SourceRange::between(begin, end);
    return {Sign::number, range, parse_integer(text, range)};
  }
  if (is_letter(first)) {
    const auto range = SourceRange::between(begin, end_of_name(text, begin));
    const auto keyword = std::ranges::find(kKeywords, to_lower(range.in(text)), &Spelling::first);
    return {keyword == kKeywords.end() ? Sign::name : keyword->second, range};
  }
  for (const auto& [spelling, sign] : kSigns) {
    if (text.substr(begin).starts_with(spelling)) {
      return {sign, SourceRange::between(begin, begin + spelling.size())};
    }
  }
  const auto range = SourceRange::between(begin, end);
  throw InputError(messages::games::unknown_sign(range.in(text)), range);
}

}  // namespace

std::vector<Token> tokenize(std::string_view text) {
  std::vector<Token> tokens;
  std::ptrdiff_t open_brackets = 0;
  for (std::size_t at = 0; at < text.size();) {
    const std::size_t begin = at;
    const char32_t character = next_character(text, at);
    if (character == '#') {
      at = std::min(text.find_first_of("\r\n", at), text.size());
    } else if ((character == '\n' || character == '\r') && open_brackets <= 0) {
      tokens.push_back({Sign::semicolon, SourceRange::between(begin, begin)});
    } else if (!is_space(character)) {
      Token token = read_token(text, begin);
      const bool touches_number =
          !tokens.empty() && tokens.back().sign == Sign::number && tokens.back().range.end == begin;
      if (touches_number && (token.sign == Sign::name || token.sign == Sign::open)) {
        tokens.push_back({Sign::times, SourceRange::between(begin, begin)});
      }
      open_brackets += character == '(' || character == '[' || character == '{' ? 1 : 0;
      open_brackets -= character == ')' || character == ']' || character == '}' ? 1 : 0;
      at = token.range.end;
      tokens.push_back(std::move(token));
    }
  }
  const std::size_t last = tokens.empty() ? 0 : tokens.back().range.end;
  tokens.push_back({Sign::end, SourceRange::between(last, last)});
  return tokens;
}

}  // namespace jugada::games
