#include "tokens.hpp"

#include <algorithm>
#include <array>
#include <set>
#include <utility>

#include "jugada/core/error.hpp"
#include "jugada/core/number_list.hpp"
#include "jugada/core/text.hpp"
#include "jugada/core/tokens.hpp"
#include "jugada/frog/parse.hpp"
#include "jugada/messages/core_tokens.hpp"
#include "jugada/messages/frog.hpp"

namespace jugada::frog {
namespace {

// clang-format off
constexpr auto kSpellings = std::to_array<Spelling>({
    {"x", Sign::name}, {"y", Sign::name}, {"z", Sign::name}, {"w", Sign::name}, {"n", Sign::parameter},
    {"±", Sign::plus_minus}, {"\\pm", Sign::plus_minus}, {"+/-", Sign::plus_minus},
    {"\\lvert", Sign::left_bar}, {"\\left|", Sign::left_bar}, {"\\rvert", Sign::right_bar}, {"\\right|", Sign::right_bar},
    {"abs", Sign::absolute}, {"max", Sign::maximum}, {"máx", Sign::maximum}, {"\\max", Sign::maximum},
    {"min", Sign::minimum}, {"mín", Sign::minimum}, {"\\min", Sign::minimum},
    {"and", Sign::and_word}, {"&", Sign::and_word}, {"&&", Sign::and_word}, {"∧", Sign::and_word},
    {"\\land", Sign::and_word},
    {"or", Sign::or_word}, {"o", Sign::or_word}, {"∨", Sign::or_word}, {"\\lor", Sign::or_word},
    {"not", Sign::not_word}, {"no", Sign::not_word}, {"¬", Sign::not_word},
    {"\\wedge", Sign::and_word}, {"\\text{and}", Sign::and_word}, {"\\text{ and }", Sign::and_word},
    {"\\text{y}", Sign::and_word}, {"\\text{ y }", Sign::and_word},
    {"\\vee", Sign::or_word}, {"\\text{or}", Sign::or_word}, {"\\text{ or }", Sign::or_word},
    {"\\text{o}", Sign::or_word}, {"\\text{ o }", Sign::or_word}, {"ó", Sign::or_word}, {"\\neg", Sign::not_word},
    {"floor", Sign::floor}, {"piso", Sign::floor}, {"ceil", Sign::ceiling}, {"techo", Sign::ceiling},
    {"%", Sign::percent}, {"mod", Sign::percent}, {"mód", Sign::percent}, {"\\bmod", Sign::percent},
    {"\\mod", Sign::percent}, {"≡", Sign::congruent}, {"\\equiv", Sign::congruent},
    {"(mod", Sign::modulo}, {"(mód", Sign::modulo}, {"\\pmod", Sign::modulo},
    {"in", Sign::in_word}, {"en", Sign::in_word}, {"∈", Sign::in_word}, {"\\in", Sign::in_word},
    {"ℤ", Sign::integers}, {"\\mathbb{z}", Sign::integers}, {"\\mathbb z", Sign::integers},
    {"sqrt", Sign::root}, {"\\sqrt", Sign::root}, {"√", Sign::root}, {"=<", Sign::less_equal}, {"<>", Sign::unequal},
    {"\\\\", Sign::semicolon},
});
constexpr auto kPointSpellings = std::to_array<Spelling>({
    {"±", Sign::plus_minus}, {"\\pm", Sign::plus_minus}, {"+/-", Sign::plus_minus}, {"+-", Sign::plus_minus},
    {"and", Sign::and_word}, {"&", Sign::and_word}, {"y", Sign::and_word}, {"or", Sign::or_word}, {"o", Sign::or_word},
    {"\\text{ and }", Sign::and_word}, {"\\text{ y }", Sign::and_word},
    {"\\text{ or }", Sign::or_word}, {"\\text{ o }", Sign::or_word},
    {"⟨", Sign::open}, {"⟩", Sign::close}, {"\\langle", Sign::open}, {"\\rangle", Sign::close},
    {"ó", Sign::or_word}, {"x", Sign::name}, {"z", Sign::name}, {"w", Sign::name}, {"n", Sign::parameter},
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

/// Reads `x2`, `x_2` or `x_{2}`, if one is next.
bool read_numbered_variable(Scanner& in, std::string_view text) {
  const std::string_view rest = in.rest();
  if (rest.front() != 'x' && rest.front() != 'X') {
    return false;
  }
  const std::size_t first = rest.substr(1, 2) == "_{" ? 3 : rest.substr(1, 1) == "_" ? 2 : 1;
  const std::size_t length = std::min(rest.find_first_not_of("0123456789", first), rest.size());
  if (length == first || (first == 3 && rest.substr(length, 1) != "}")) {
    return false;
  }
  if (length > first + 1 || axis_of(rest.substr(0, length)) >= kMostDimensions) {
    refuse(in, text, length);
  }
  in.add(Sign::name, length + (first == 3 ? 1 : 0));
  return true;
}

/// `separators_at` tells what separates numbers at an offset. A `y` at one of `conjunctions` is the word "and",
/// and a semicolon is understood at each of `breaks`.
template <typename SeparatorsAt>
Tokens scan(std::string_view text, std::span<const Spelling> spellings, SeparatorsAt separators_at,
            const std::set<std::size_t>& conjunctions = {}, std::set<std::size_t> breaks = {}) {
  Scanner in(text);
  while (!in.rest().empty()) {
    std::size_t length = 0;
    next_character(in.rest(), length);
    if (breaks.erase(in.offset()) > 0) {
      in.add(Sign::semicolon, 0);
    } else if (conjunctions.contains(in.offset())) {
      in.add(Sign::and_word, length);
    } else if (!read_numbered_variable(in, text) && !in.read(spellings, separators_at(in.offset()))) {
      refuse(in, text, length);
    }
  }
  return std::move(in).finish();
}

bool ends_condition(Sign sign) {
  return sign == Sign::comma || sign == Sign::semicolon || sign == Sign::and_word || sign == Sign::or_word;
}

bool ends_operand(Sign sign) {
  return sign == Sign::number || sign == Sign::name || sign == Sign::parameter || is_closer(sign) ||
         sign == Sign::bar || sign == Sign::right_bar || sign == Sign::close_floor || sign == Sign::close_ceiling;
}

bool starts_operand(const std::vector<Token>& tokens, std::size_t at) {
  const Sign sign = tokens[at].sign;
  return sign == Sign::number || sign == Sign::name || sign == Sign::not_word || is_opener(sign) || sign == Sign::bar ||
         sign == Sign::left_bar || is_function(sign) || sign == Sign::fraction || sign == Sign::open_floor ||
         sign == Sign::open_ceiling || (sign == Sign::minus && !tokens[at + 1].follows_space);
}

/// Holds what stands on one side of a number, as far as the end of its condition.
struct Neighbours {
  std::size_t relations = 0;
  bool has_variable = false;
  bool is_in_list = false;  // The side ends at the bracket of a function, a set or an interval.

  bool is_condition() const { return relations > 0 && has_variable; }
};

Neighbours neighbours_of(const std::vector<Token>& tokens, std::size_t at, bool looks_back) {
  constexpr std::size_t kFarthest = 1000;  // It keeps the time linear.
  Neighbours found;
  std::ptrdiff_t depth = 0;
  bool is_past_end = false;
  for (std::size_t distance = 1; distance <= std::min(looks_back ? at : tokens.size() - at - 1, kFarthest);
       ++distance) {
    const std::size_t index = looks_back ? at - distance : at + distance;
    const Sign sign = tokens[index].sign;
    depth += is_opener(sign) ? (looks_back ? -1 : 1) : is_closer(sign) ? (looks_back ? 1 : -1) : 0;
    if (depth < 0) {
      const Sign before = index > 0 ? tokens[index - 1].sign : Sign::end;
      const bool is_tuple = (before == Sign::equal || before == Sign::unequal) && index > 1 &&
                            tokens[index - 2].sign == Sign::close && tokens[at + 1].sign != Sign::name;
      found.is_in_list = before == Sign::maximum || before == Sign::minimum || before == Sign::in_word || is_tuple;
      break;
    }
    is_past_end = is_past_end || (depth == 0 && ends_condition(sign));
    found.relations += !is_past_end && is_relation(sign) ? 1 : 0;
    found.has_variable = found.has_variable || (!is_past_end && sign == Sign::name);
  }
  return found;
}

/// Whether `tokens[at]` is a `y` between two conditions, and no factor. The one of `0 < x y z < 9` may be a factor.
bool is_conjunction(const Tokens& scanned, const std::vector<Token>& tokens, std::size_t at) {
  const auto is_y = [&](std::size_t index) { return to_lower(scanned.text_of(tokens[index])) == "y"; };
  if (at == 0 || tokens[at].sign != Sign::name || !tokens[at].follows_space || !tokens[at + 1].follows_space ||
      !is_y(at)) {
    return false;
  }
  const Sign previous = tokens[at - 1].sign;
  const Sign next = tokens[at + 1].sign;
  if (!ends_operand(previous) || !starts_operand(tokens, at + 1)) {
    return false;
  }
  const Neighbours before = neighbours_of(tokens, at, true);
  const Neighbours after = neighbours_of(tokens, at, false);
  return before.is_condition() && after.is_condition() &&
         (previous != Sign::name || next != Sign::name || is_y(at - 1) || is_y(at + 1) ||
          before.relations + after.relations > 2);
}

/// Whether a new condition starts at `tokens[at]` with no sign before it: on a line or in a formula of its own.
bool starts_condition(const Tokens& scanned, const std::vector<Token>& tokens, std::size_t at) {
  if (at == 0 || !tokens[at].follows_space || !ends_operand(tokens[at - 1].sign) || !starts_operand(tokens, at)) {
    return false;
  }
  const Neighbours before = neighbours_of(tokens, at, true);
  const Neighbours after = neighbours_of(tokens, at - 1, false);
  if (!before.is_condition() || !after.is_condition()) {
    return false;
  }
  const SourceRange gap{tokens[at - 1].range.end, tokens[at].range.begin};
  const std::string_view space = gap.in(scanned.text());
  return space.find_first_of("\r\n$") != std::string_view::npos || space.find("quad") != std::string_view::npos ||
         space.find("\\(") != std::string_view::npos || space.find("\\[") != std::string_view::npos;
}

/// Throws where only a space parts two chains, as in `0<x<5 -2<y<2`.
void refuse_touching_chains(const std::vector<Token>& tokens, std::size_t at) {
  if (at > 0 && tokens[at].follows_space && ends_operand(tokens[at - 1].sign) && starts_operand(tokens, at) &&
      neighbours_of(tokens, at, true).relations > 1 && neighbours_of(tokens, at - 1, false).relations > 1) {
    throw InputError(messages::frog::conditions_touch(), tokens[at].range);
  }
}

/// Whether the comma inside the number `tokens[at]` belongs to it. It does not in `1<=x<=2,5<=y<=7`.
bool keeps_its_comma(const Tokens& scanned, const std::vector<Token>& tokens, std::size_t at) {
  const std::string_view typed = scanned.text_of(tokens[at]);
  const std::size_t comma = typed.find(',');
  const bool is_decimal = tokens[at].value.get_den() != 1 || typed.size() - typed.rfind(',') != 4;
  const Neighbours before = neighbours_of(tokens, at, true);
  const Neighbours after = neighbours_of(tokens, at, false);
  if (before.is_in_list) {
    return false;
  }
  if (!before.is_condition() || !after.is_condition()) {
    const bool lists_values = at > 1 && (tokens[at - 1].sign == Sign::equal || tokens[at - 1].sign == Sign::unequal) &&
                              tokens[at + 1].sign != Sign::name && !is_opener(tokens[at + 1].sign);
    const bool is_of_one_variable =
        lists_values && tokens[at - 2].sign == Sign::name && (at == 2 || ends_condition(tokens[at - 3].sign));
    if (is_of_one_variable && !is_decimal && typed.find(",0") == std::string_view::npos) {
      refuse_split_thousands(scanned.text(), tokens[at].range);
    }
    return !is_decimal || !lists_values;
  }
  if (is_decimal) {
    return typed.starts_with("0,") && !is_relation(tokens[at - 1].sign);
  }
  if (before.relations == 1 && after.relations == 1 && typed[comma + 1] != '0') {
    const std::string several = std::string(typed.substr(0, comma + 1)).append(" ").append(typed.substr(comma + 1));
    throw InputError(messages::core_tokens::one_or_several(shortened(typed), shortened(tokens[at].value.get_str()),
                                                           shortened(several)),
                     tokens[at].range);
  }
  return false;
}

}  // namespace

Tokens tokenize_region(std::string_view text) {
  const Tokens joined = scan(text, kSpellings, [](std::size_t /*offset*/) { return Separators::none; });
  std::vector<Token> tokens;
  std::set<std::size_t> breaks;
  for (std::size_t at = 0; at < joined.all().size(); ++at) {
    const Token& token = joined.all()[at];
    if (starts_condition(joined, joined.all(), at) && !is_conjunction(joined, joined.all(), at) &&
        !is_conjunction(joined, joined.all(), at - 1)) {
      breaks.insert(token.range.begin);
      tokens.push_back({.sign = Sign::semicolon, .range = {token.range.begin, token.range.begin}});
    }
    tokens.push_back(token);
  }
  std::set<std::size_t> conjunctions;
  for (std::size_t at = 0; at < tokens.size(); ++at) {
    if (is_conjunction(joined, tokens, at)) {
      tokens[at].sign = Sign::and_word;
      conjunctions.insert(tokens[at].range.begin);
    }
  }
  std::set<std::size_t> kept;
  for (std::size_t at = 0; at < tokens.size(); ++at) {
    refuse_touching_chains(tokens, at);
    if (tokens[at].sign == Sign::number && joined.text_of(tokens[at]).find(',') != std::string_view::npos &&
        keeps_its_comma(joined, tokens, at)) {
      kept.insert(tokens[at].range.begin);
    }
  }
  const auto separators_at = [&](std::size_t offset) {
    return kept.contains(offset) ? Separators::none : Separators::commas;
  };
  return scan(text, kSpellings, separators_at, conjunctions, std::move(breaks));
}

Tokens tokenize_points(std::string_view text, Separators separators) {
  return scan(text, kPointSpellings, [&](std::size_t /*offset*/) { return separators; });
}

bool is_region(std::string_view text) {
  for (std::size_t at = 0; at < text.size();) {
    Scanner in(text, at);
    if (is_digit(text[at]) || text[at] == '.' || !in.read(kSpellings)) {
      next_character(text, at);
    } else if (!in.so_far().empty() && is_relation(in.so_far().back().sign)) {
      return true;
    } else {
      at = in.offset();
    }
  }
  return false;
}

bool is_parameter(std::string_view text) {
  Scanner in(text);
  while (!in.rest().empty() && !is_digit(in.rest().front()) && in.read(kPointSpellings)) {
  }
  return in.rest().empty() && in.so_far().size() == 1 && in.so_far().front().sign == Sign::parameter;
}

std::size_t axis_of(std::string_view name) {
  const std::size_t digit = name.find_first_of("0123456789");
  return digit == std::string_view::npos ? std::string_view("xyzw").find(to_lower(name))
                                         : static_cast<std::size_t>(name[digit] - '1');
}

}  // namespace jugada::frog
