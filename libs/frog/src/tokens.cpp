#include "tokens.hpp"

#include <array>
#include <utility>

#include "jugada/core/error.hpp"
#include "jugada/core/text.hpp"
#include "jugada/frog/region.hpp"
#include "jugada/messages/core.hpp"
#include "jugada/messages/frog.hpp"

namespace jugada::frog {
namespace {

// clang-format off
constexpr auto kSpellings = std::to_array<Spelling>({
    {"x", Sign::name}, {"y", Sign::name}, {"z", Sign::name}, {"w", Sign::name}, {"n", Sign::parameter},
    {"±", Sign::plus_minus}, {"\\pm", Sign::plus_minus}, {"+/-", Sign::plus_minus},
    {"\\cdot", Sign::times}, {"\\times", Sign::times}, {"\\{", Sign::open_brace}, {"\\}", Sign::close_brace},
    {"\\vert", Sign::bar},
    {"\\lvert", Sign::left_bar}, {"\\left|", Sign::left_bar}, {"\\rvert", Sign::right_bar}, {"\\right|", Sign::right_bar},
    {"abs", Sign::absolute}, {"max", Sign::maximum}, {"máx", Sign::maximum}, {"\\max", Sign::maximum},
    {"min", Sign::minimum}, {"mín", Sign::minimum}, {"\\min", Sign::minimum},
    {"and", Sign::and_word}, {"&", Sign::and_word}, {"&&", Sign::and_word}, {"∧", Sign::and_word},
    {"\\land", Sign::and_word},
    {"or", Sign::or_word}, {"o", Sign::or_word}, {"∨", Sign::or_word}, {"\\lor", Sign::or_word},
    {"not", Sign::not_word}, {"no", Sign::not_word}, {"¬", Sign::not_word},
    {"\\lt", Sign::less}, {"\\le", Sign::less_equal}, {"\\leq", Sign::less_equal}, {"\\leqslant", Sign::less_equal},
    {"\\gt", Sign::greater}, {"\\ge", Sign::greater_equal}, {"\\geq", Sign::greater_equal},
    {"\\geqslant", Sign::greater_equal}, {"\\ne", Sign::unequal}, {"\\neq", Sign::unequal},
    {"\\left", Sign::decoration}, {"\\right", Sign::decoration},
    {"$", Sign::space}, {"\\(", Sign::space}, {"\\)", Sign::space}, {"\\quad", Sign::space},
    {"\\,", Sign::space}, {"\\;", Sign::space}, {"\\!", Sign::space}, {"\\ ", Sign::space},
});
// clang-format on

/// Names the whole word or LaTeX command, if the next `length` bytes are part of one.
[[noreturn]] void refuse(const Scanner& in, std::string_view text, std::size_t length) {
  std::size_t begin = in.offset();
  std::size_t end = begin + length;
  const bool is_word = is_ascii_letter(text[begin]);
  while ((is_word || text[begin] == '\\') && end < text.size() && is_ascii_letter(text[end])) {
    ++end;
  }
  if (!is_word) {
    in.refuse(end - begin);
  }
  while (begin > 0 && is_ascii_letter(text[begin - 1])) {
    --begin;
  }
  const auto range = SourceRange::between(begin, end);
  throw InputError(messages::frog::unknown_variable(shortened(range.in(text))), range);
}

/// Reads `x2` or `x_2`, if one is next.
bool read_numbered_variable(Scanner& in, std::string_view text) {
  const std::string_view rest = in.rest();
  if (rest.front() != 'x' && rest.front() != 'X') {
    return false;
  }
  const std::size_t first = rest.substr(1, 1) == "_" ? 2 : 1;
  const std::size_t length = std::min(rest.find_first_not_of("0123456789", first), rest.size());
  if (length == first) {
    return false;
  }
  if (length > first + 1 || axis_of(rest.substr(0, length)) >= kMostDimensions) {
    refuse(in, text, length);
  }
  in.add(Sign::name, length);
  return true;
}

/// `1,000` would be read as 1 and 0.
void refuse_thousands(std::string_view text, SourceRange number) {
  const std::string_view digits = number.in(text);
  if (number.begin > 1 && text[number.begin - 1] == ',' && is_digit(text[number.begin - 2]) && digits.size() > 1 &&
      digits[0] == '0' && is_digit(digits[1])) {
    throw InputError(messages::core::leading_zero(shortened(digits)), number);
  }
}

}  // namespace

Tokens tokenize(std::string_view text) {
  Scanner in(text);
  while (!in.rest().empty()) {
    std::size_t length = 0;
    const char32_t first = next_character(in.rest(), length);
    if (!read_numbered_variable(in, text) && !in.read(kSpellings)) {
      refuse(in, text, length);
    }
    if (is_digit(first)) {
      refuse_thousands(text, in.so_far().back().range);
    }
  }
  return std::move(in).finish();
}

std::size_t axis_of(std::string_view name) {
  return name.size() > 1 ? static_cast<std::size_t>(name.back() - '1') : std::string_view("xyzw").find(to_lower(name));
}

}  // namespace jugada::frog
