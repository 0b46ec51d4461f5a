#include "scanner.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "jugada/core/text.hpp"
#include "jugada/messages/rules.hpp"
#include "jugada/rules/words.hpp"

namespace jugada::rules {
namespace {

// clang-format off
constexpr auto kSigns = std::to_array<Spelling>({
    {"->", Sign::arrow}, {"→", Sign::arrow}, {"\\to", Sign::arrow}, {"\\rightarrow", Sign::arrow}, {":", Sign::colon},
    {"%", Sign::percent}, {"\\bmod", Sign::percent}, {"∈", Sign::in_word}, {"\\in", Sign::in_word},
    {"±", Sign::plus_minus}, {"\\pm", Sign::plus_minus}, {"+/-", Sign::plus_minus}, {"√", Sign::root},
    {"\\sqrt", Sign::root}, {"\\lvert", Sign::left_bar}, {"\\rvert", Sign::right_bar},
    {"&&", Sign::and_word}, {"∧", Sign::and_word}, {"∨", Sign::or_word}, {"¬", Sign::not_word},
    {"+-", Sign::plus_minus},  // Only a frog has this last one.
});
// clang-format on

bool is_letter(char32_t character) {
  const bool is_accented = character >= U'À' && character <= U'ÿ' && character != U'×' && character != U'÷';
  return is_ascii_letter(character) || character == '_' || is_accented || (character >= 0x300 && character < 0x370);
}

std::size_t end_of_line(std::string_view text) { return std::min(text.find_first_of("\r\n"), text.size()); }

/// Returns the offset of the first character that is no space, and in no comment.
std::size_t start_of_code(std::string_view text) {
  std::size_t at = 0;
  for (std::size_t next = 0; at < text.size(); at = next) {
    const char32_t character = next_character(text, next);
    if (character == '#') {
      next = at + end_of_line(text.substr(at));
    } else if (!is_space(character)) {
      break;
    }
  }
  return at;
}

bool ends_operand(const Token& token, std::string_view text) {
  if (token.sign != Sign::name) {
    return token.sign == Sign::number || is_closer(token.sign) || token.sign == Sign::bar ||
           token.sign == Sign::close_floor || token.sign == Sign::close_ceiling;
  }
  const std::string word = folded(token.range.in(text));
  return !starts_clause(word) && !keyword::kLet.is(word);
}

}  // namespace

std::string_view first_word(std::string_view text) {
  std::size_t length = 0;
  for (std::size_t next = 0; next < text.size(); length = next) {
    if (const char32_t character = next_character(text, next);
        !is_letter(character) && (length == 0 || !is_digit(character))) {
      break;
    }
  }
  return text.substr(0, length);
}

Tokens scan_rule(std::string_view text, Use use, const std::set<std::string>& head) {
  const std::span<const Spelling> signs = std::span(kSigns).first(kSigns.size() - (use == Use::frog ? 0 : 1));
  Scanner in(text);
  std::ptrdiff_t open_brackets = 0;
  while (!in.rest().empty()) {
    std::size_t length = 0;
    const char32_t first = next_character(in.rest(), length);
    const std::size_t known = in.so_far().size();
    if (const std::string_view word = first_word(in.rest()); !word.empty()) {
      const bool is_remainder = folded(word) == "mod" && known > 0 && ends_operand(in.so_far().back(), text);
      in.add(is_remainder ? Sign::percent : Sign::name, word.size());
    } else if (first == '#') {
      in.skip(end_of_line(in.rest()));
    } else if ((first == '\n' || first == '\r') && open_brackets <= 0) {
      const std::size_t gap = start_of_code(in.rest());
      const std::string_view next = first_word(in.rest().substr(gap));
      const std::string plain = folded(next);
      if (!(starts_clause(plain) || keyword::kAnd.is(plain) || keyword::kOr.is(plain)) ||
          head.contains(with_composed_accents(next))) {
        in.add(Sign::semicolon, 0);
      }
      in.skip(gap);
    } else if (!in.read(signs, open_brackets > 0 ? Separators::commas : Separators::none)) {
      in.refuse(length);
    } else if (in.so_far().size() > known) {
      const Token& token = in.so_far().back();
      if (token.value.get_den() != 1) {
        throw InputError(messages::rules::decimal(shortened(token.range.in(text)), shortened(token.value.get_str())),
                         token.range);
      }
      open_brackets += is_opener(token.sign) ? 1 : is_closer(token.sign) ? -1 : 0;
    }
  }
  return std::move(in).finish();
}

}  // namespace jugada::rules
