#include "literal.hpp"

#include <algorithm>
#include <array>
#include <string>
#include <utility>

#include "jugada/core/number.hpp"
#include "jugada/core/text.hpp"
#include "jugada/core/tokens.hpp"
#include "jugada/messages/core.hpp"
#include "jugada/messages/core_tokens.hpp"

namespace jugada {
namespace {

using Mark = Thousands::Mark;

/// A longer run is a list. The bound keeps the reading of a list linear.
constexpr std::size_t kMostGroupsInAList = 10;

// clang-format off
constexpr auto kMarks = std::to_array<std::pair<std::string_view, Mark>>({
    {" ", Mark::space}, {",", Mark::comma}, {".", Mark::point}, {"\u00A0", Mark::space},
    {"{,}", Mark::firm}, {",\\!", Mark::firm}, {"\\,", Mark::firm}, {"\u2009", Mark::firm}, {"\u202F", Mark::firm},
    {"'", Mark::firm}, {"’", Mark::firm}, {"´", Mark::firm},
});
// clang-format on

std::size_t digits_from(std::string_view text, std::size_t offset) {
  std::size_t end = offset;
  while (end < text.size() && is_digit(text[end])) {
    ++end;
  }
  return end - offset;
}

/// Returns the number of digits after `mark`, if that stands at `offset`.
std::size_t digits_after(std::string_view text, std::size_t offset, std::string_view mark) {
  return text.substr(offset).starts_with(mark) ? digits_from(text, offset + mark.size()) : 0;
}

std::string digits_in(std::string_view text) {
  std::string digits(text);
  std::erase_if(digits, [](char byte) { return !is_digit(byte); });
  return digits;
}

bool separates(Mark mark, Separators separators) {
  return (mark == Mark::comma && separators != Separators::none) ||
         (mark == Mark::space && separators == Separators::commas_and_spaces);
}

Rational value_of_decimal(const std::string& literal) {
  std::size_t offset = 0;
  return read_decimal(literal, offset);
}

/// Whether the groups are one number. Throws if they may as well be something else.
bool is_one_number(std::string_view text, const Thousands& thousands, Separators separators) {
  const std::string_view typed = thousands.range.in(text);
  if (thousands.mark == Mark::point && thousands.groups == 1) {
    std::size_t end = thousands.range.begin;
    const Rational decimal = read_decimal(text, end);
    if (end == thousands.range.end) {
      throw InputError(messages::core_tokens::two_readings(typed, digits_in(typed), decimal), thousands.range);
    }
    return false;  // With an exponent, as in 2.125e6, the point is clear.
  }
  if (!separates(thousands.mark, separators)) {
    return true;
  }
  if (thousands.zero_led > 0 && thousands.zero_led < thousands.groups) {
    throw one_or_several(text, thousands);
  }
  return thousands.zero_led > 0;
}

/// Returns the length of the decimal comma and the digits after it, if they stand at `offset`.
std::size_t decimal_comma_at(std::string_view text, std::size_t offset, Separators separators) {
  if (const std::size_t digits = digits_after(text, offset, "{,}"); digits > 0) {
    return digits + 3;
  }
  const std::size_t digits = separators == Separators::none ? digits_after(text, offset, ",") : 0;
  if (digits == 0) {
    return 0;
  }
  // In `1,0.5` and in `1,2 000` another number starts after the comma.
  std::size_t end = offset + 1;
  read_decimal(text, end);
  const std::optional<Thousands> next = thousands_at(text, offset + 1, Separators::commas_and_spaces);
  return end == offset + 1 + digits && (!next || next->zero_led == 0) ? digits + 1 : 0;
}

}  // namespace

std::optional<Thousands> thousands_at(std::string_view text, std::size_t offset, Separators separators) {
  const std::size_t lead = digits_from(text, offset);
  if (lead == 0 || lead > 3 || text[offset] == '0') {
    return std::nullopt;
  }
  for (const auto& [spelling, mark] : kMarks) {
    Thousands found{.mark = mark};
    std::size_t end = offset + lead;
    for (; digits_after(text, end, spelling) == 3; end += spelling.size() + 3) {
      found.zero_led += text[end + spelling.size()] == '0' ? 1 : 0;
      if (++found.groups > kMostGroupsInAList && separates(mark, separators)) {
        return std::nullopt;
      }
    }
    // In Mexico an apostrophe marks the millions, and a comma or a point the thousands.
    if (found.groups > 0 && (spelling == "'" || spelling == "’" || spelling == "´") &&
        (digits_after(text, end, ",") == 3 || digits_after(text, end, ".") == 3)) {
      ++found.groups;
      end += 4;
    }
    if (found.groups > 0) {
      found.range = SourceRange::between(offset, end);
      return found;
    }
  }
  return std::nullopt;
}

InputError one_or_several(std::string_view text, const Thousands& thousands) {
  const std::string_view typed = thousands.range.in(text);
  const std::string digits = digits_in(typed);
  const std::size_t lead = digits.size() - 3 * thousands.groups;
  std::string several = digits.substr(0, lead);
  for (std::size_t group = lead; group < digits.size(); group += 3) {
    several.append(digits[group] == '0' ? "" : ", ").append(digits, group, 3);
  }
  return InputError(several == digits ? messages::core_tokens::commas_separate(typed, digits)
                                      : messages::core_tokens::one_or_several(typed, digits, several),
                    thousands.range);
}

void refuse_doubtful_thousands(std::string_view text, std::size_t offset) {
  const std::optional<Thousands> found = thousands_at(text, offset, Separators::commas);
  const bool follows_number = offset > 1 && text[offset - 1] == ',' && is_digit(text[offset - 2]);
  if (found && found->mark == Mark::comma && !follows_number && digits_after(text, found->range.end, ",") == 0) {
    throw one_or_several(text, *found);
  }
  const std::optional<Thousands> spaced = thousands_at(text, offset, Separators::commas_and_spaces);
  if (spaced && spaced->mark == Mark::space && spaced->zero_led == 0) {
    const std::string_view before = text.substr(0, offset);
    const bool is_among_commas = before.ends_with(", ") || text.substr(spaced->range.end).starts_with(", ");
    if (is_among_commas || spaced->range.in(text).find("\u00A0") != std::string_view::npos) {
      throw one_or_several(text, *spaced);
    }
  }
}

bool starts_literal(std::string_view text, std::size_t offset) {
  return is_digit(text[offset]) ||
         (digits_after(text, offset, ".") > 0 && (offset == 0 || !is_digit(text[offset - 1])));
}

Rational read_literal(std::string_view text, std::size_t& offset, Separators separators) {
  const std::size_t begin = offset;
  const std::size_t lead = digits_from(text, begin);
  if (lead > 1 && text[begin] == '0') {
    const auto range = SourceRange::between(begin, begin + lead);
    throw InputError(messages::core::leading_zero(shortened(range.in(text))), range);
  }
  const std::optional<Thousands> thousands = thousands_at(text, begin, separators);
  const bool is_grouped = thousands && is_one_number(text, *thousands, separators);
  const std::size_t end = is_grouped ? thousands->range.end : begin + lead;
  std::size_t decimals = decimal_comma_at(text, end, separators);
  if (!is_grouped && decimals == 0) {
    return read_decimal(text, offset);
  }
  if (const std::size_t digits = digits_after(text, end, "."); digits > 0 && thousands->mark != Mark::point) {
    decimals = digits + 1;
  }
  offset = end + decimals;
  Rational value =
      value_of_decimal(digits_in(text.substr(begin, end - begin)) + "." + digits_in(text.substr(end, decimals)));
  if (is_grouped && decimals == 4 && thousands->mark != Mark::comma) {
    const auto range = SourceRange::between(begin, offset);
    throw InputError(messages::core_tokens::two_readings(range.in(text), digits_in(range.in(text)), value), range);
  }
  return value;
}

}  // namespace jugada
