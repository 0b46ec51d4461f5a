#include "jugada/core/number_list.hpp"

#include <algorithm>
#include <array>
#include <limits>
#include <string>
#include <utility>

#include "jugada/core/expression_parser.hpp"
#include "jugada/core/number.hpp"
#include "jugada/core/text.hpp"
#include "jugada/core/tokens.hpp"
#include "jugada/messages/core.hpp"
#include "jugada/messages/core_tokens.hpp"
#include "literal.hpp"

namespace jugada {
namespace {

namespace listing = messages::core_tokens;

constexpr int kMostInARange = 1'000'000;
/// So many numbers before an ellipsis have to agree on its step.
constexpr std::size_t kPatternLength = 3;

constexpr auto kListWords = std::to_array<Spelling>({{"and", Sign::and_word},
                                                     {"y", Sign::and_word},
                                                     {"or", Sign::or_word},
                                                     {"o", Sign::or_word},
                                                     {"ó", Sign::or_word}});

class ListReader {
 public:
  ListReader(Tokens& tokens, Commas commas, std::span<const Int> before) : in_(tokens), commas_(commas) {
    before = before.last(std::min(before.size(), kPatternLength));
    recent_.assign(before.begin(), before.end());
  }

  std::vector<Stretch> read() && {
    for (skip_separators(); !at_end(); skip_separators()) {
      const Token& first = in_.peek();
      Stretch stretch = in_.at(Sign::dots) ? progression() : item();
      stretch.range = in_.since(first);
      stretches_.push_back(std::move(stretch));
      if (!at_end() && !at_separator() && !in_.at(Sign::dots) && !in_.peek().follows_space) {
        in_.fail(listing::a_comma());
      }
    }
    return std::move(stretches_);
  }

 private:
  bool at_end() const { return in_.at(Sign::end) || is_closer(in_.peek().sign); }
  bool at_separator() const { return in_.at(Sign::comma) || in_.at(Sign::and_word) || in_.at(Sign::or_word); }
  void skip_separators() {
    while (at_separator()) {
      in_.take();
    }
  }

  Int number() {
    const Token& digits = in_.peek(in_.at(Sign::minus) ? 1 : 0);
    if (commas_ == Commas::doubtful && in_.text_of(digits).find(',') == std::string_view::npos) {
      refuse_doubtful_thousands(in_.text(), digits.range.begin);
    }
    return read_integer(in_, true);
  }

  /// Whether the token so far ahead is a dash between two operands.
  bool is_dash(std::size_t ahead) const {
    return in_.peek(ahead).sign == Sign::minus && in_.peek(ahead + 1).sign == Sign::number &&
           (!in_.peek(ahead).follows_space || in_.peek(ahead + 1).follows_space);
  }

  /// Reads what starts with a plain number and a dash. Nobody writes -5 as `1-6`, so that is a range.
  Stretch dashed() {
    const Token& first = in_.peek();
    const bool is_negative = in_.accept(Sign::minus);
    const Token& digits = in_.take();
    const Int low = digits.value.get_num() * (is_negative ? -1 : 1);
    const Token& dash = in_.take();
    const Int right = number();
    const Int difference = low - right;
    const bool is_loose = dash.follows_space && in_.text_of(dash) != "–";
    if (right <= low) {
      return {difference, difference};
    }
    if (is_negative || is_loose) {
      throw InputError(
          listing::two_readings(in_.quote(in_.since(first)), shortened(low.get_str() + ".." + right.get_str()),
                                shortened(difference.get_str())),
          in_.since(first));
    }
    return {low, right};
  }

  /// Returns the number of plus and minus signs from the token so far ahead to the end of its item, and how many of
  /// them stand between plain numbers.
  std::pair<std::size_t, std::size_t> count_signs(std::size_t ahead) const {
    std::size_t signs = 0;
    std::size_t dashes = 0;
    for (;; ++ahead) {
      const Token& token = in_.peek(ahead);
      const bool is_sign = token.sign == Sign::plus || token.sign == Sign::minus;
      const bool starts_item =
          token.follows_space && (is_sign ? !in_.peek(ahead + 1).follows_space
                                          : token.sign == Sign::number && in_.peek(ahead - 1).sign == Sign::number);
      if (starts_item || token.sign == Sign::end || token.sign == Sign::comma || token.sign >= Sign::name) {
        return {signs, dashes};
      }
      dashes += is_dash(ahead) && dashes == signs && in_.peek(ahead - 1).sign == Sign::number &&
                        (signs == 0 || in_.peek(ahead - 2).sign == Sign::minus)
                    ? 1
                    : 0;
      signs += is_sign || token.sign == Sign::dots ? 1 : 0;
    }
  }

  Stretch item() {
    const Token& first = in_.peek();
    const bool has_both_signs = in_.accept(Sign::plus_minus);
    const bool lists_signed_steps = in_.at(Sign::plus) && in_.peek(1).sign == Sign::number &&
                                    !in_.peek(2).follows_space &&
                                    (in_.peek(2).sign == Sign::minus || in_.peek(2).sign == Sign::over);
    if (lists_signed_steps) {
      throw InputError(listing::signed_steps(), in_.peek(2).range);
    }
    const std::size_t lead = in_.at(Sign::minus) ? 1 : 0;
    const bool is_plain = in_.peek(lead).sign == Sign::number && in_.peek(lead).value.get_den() == 1;
    const auto [signs, dashes] =
        is_plain && is_dash(lead + 1) ? count_signs(lead + 1) : std::pair<std::size_t, std::size_t>();
    Stretch stretch;
    if (signs == 1) {
      stretch = dashed();
    } else {
      stretch.first = stretch.last = number();
    }
    if (signs > 1 && dashes == signs) {
      throw InputError(listing::dashed_list(in_.quote(in_.since(first)), shortened(stretch.first.get_str())),
                       in_.since(first));
    }
    if (in_.text_of(in_.peek()) == ".." && in_.peek(1).sign != Sign::comma) {
      in_.take();
      stretch.last = number();
      if (stretch.last < stretch.first) {
        throw InputError(listing::range_backwards(), in_.since(first));
      }
    }
    stretch.has_both_signs = has_both_signs;
    if (stretch.first != stretch.last) {
      recent_.clear();
    }
    remember(stretch.last);
    return stretch;
  }

  void remember(const Int& number) {
    recent_.push_back(number);
    if (recent_.size() > kPatternLength) {
      recent_.erase(recent_.begin());
    }
  }

  /// Whether a number was written as one power.
  bool is_power(SourceRange range) const {
    const auto first = std::ranges::lower_bound(in_.all(), range.begin, {}, [](const Token& token) {
      return token.sign == Sign::end ? std::numeric_limits<std::uint32_t>::max() : token.range.begin;
    });
    bool has_caret = false;
    for (auto token = first; token->sign != Sign::end && token->range.end <= range.end; ++token) {
      if (token->sign == Sign::plus || token->sign == Sign::minus) {
        return false;
      }
      has_caret = has_caret || token->sign == Sign::caret;
    }
    return has_caret;
  }

  /// Reads an ellipsis and the number that ends it.
  Stretch progression() {
    const Token& dots = in_.take();
    skip_separators();
    const bool has_both_signs = in_.accept(Sign::plus_minus);
    const Token& end = in_.peek();
    const Int last = number();
    const std::size_t known = recent_.size();
    if ((!stretches_.empty() && is_power(stretches_.back().range) && is_power(in_.since(end))) ||
        (known == 2 && may_list_powers(recent_[0], recent_[1], last))) {
      throw InputError(listing::doubtful_progression(), in_.since(dots));
    }
    const Int step = known > 1 ? Int(recent_[known - 1] - recent_[known - 2]) : Int(1);
    if (known == 0 || step == 0 || (known > 2 && recent_[1] - recent_[0] != step) ||
        (last - recent_.back()) % step != 0 || (last - recent_.back()) / step < 1) {
      throw InputError(listing::no_progression(), in_.since(dots));
    }
    Stretch stretch{recent_.back() + step, last, step, has_both_signs};
    recent_ = {last};
    return stretch;
  }

  Tokens& in_;
  Commas commas_;
  std::vector<Int> recent_;
  std::vector<Stretch> stretches_;
};

std::vector<Stretch> parse_stretches(std::string_view text, SourceRange range, Commas commas, Separators separators,
                                     std::span<const Int> before) {
  Scanner scanner(text.substr(0, range.end), range.begin);
  while (!scanner.rest().empty()) {
    const std::size_t at = scanner.offset();
    if (!scanner.read(kListWords, separators)) {
      constexpr std::string_view kBetween = " ,\t\r\n";
      const std::size_t begin = std::max<std::size_t>(text.find_last_of(kBetween, at) + 1, range.begin);
      const auto word = SourceRange::between(begin, std::min<std::size_t>(text.find_first_of(kBetween, at), range.end));
      throw InputError(messages::core::not_a_number(shortened(word.in(text))), word);
    }
  }
  Tokens tokens = std::move(scanner).finish();
  std::vector<Stretch> stretches = read_list(tokens, commas, before);
  tokens.expect_end();
  return stretches;
}

std::size_t end_of_digits(std::string_view text, std::size_t at) {
  while (at < text.size() && is_digit(text[at])) {
    ++at;
  }
  return at;
}

std::size_t end_of_separators(std::string_view text, std::size_t at) {
  for (std::size_t next = at; at < text.size(); at = next) {
    if (const char32_t character = next_character(text, next); character != ',' && !is_space(character)) {
      break;
    }
  }
  return at;
}

/// Returns the first place from `at` on where a number surely ends and another starts. A long list is read in such
/// pieces.
std::size_t end_of_piece(std::string_view text, std::size_t at) {
  for (std::ptrdiff_t depth = 0; at < text.size(); ++at) {
    depth += text[at] == '(' || text[at] == '{' ? 1 : 0;
    depth -= text[at] == ')' || text[at] == '}' ? 1 : 0;
    if (depth <= 0 && is_digit(text[at])) {
      const std::size_t next = end_of_separators(text, at + 1);
      const std::size_t digits = next + (text.substr(next, 1) == "+" ? 1 : 0);
      const std::size_t length = end_of_digits(text, digits) - digits;
      if (next > at + 1 && length != 0 && length != 3) {
        return at + 1;
      }
    }
  }
  return text.size();
}

/// Whether the digits from `begin` to `end` are a number by themselves.
bool stands_alone(std::string_view text, std::size_t begin, std::size_t end, std::size_t next) {
  if (begin == end || (next < text.size() && (next == end || !is_digit(text[next])))) {
    return false;
  }
  const std::optional<Thousands> thousands =
      end - begin > 3 ? std::nullopt : thousands_at(text, begin, Separators::commas_and_spaces);
  return !thousands || (thousands->mark != Thousands::Mark::firm && thousands->zero_led == 0);
}

}  // namespace

std::vector<Stretch> read_list(Tokens& tokens, Commas commas, std::span<const Int> before) {
  return ListReader(tokens, commas, before).read();
}

std::vector<Stretch> parse_list(std::string_view text, SourceRange range, Commas commas, Separators separators) {
  return parse_stretches(text, range, commas, separators, {});
}

std::vector<Int> parse_naturals(std::string_view text, SourceRange range, Commas commas, Budget& budget) {
  text = text.substr(0, range.end);
  std::vector<Int> numbers;
  Reservation memory(budget);
  const auto add = [&](Int number) {
    const std::size_t bytes = sizeof(Int) + bit_length(number) / 8;
    budget.spend(bytes);
    memory.grow(bytes);
    numbers.push_back(std::move(number));
  };
  for (std::size_t begin = end_of_separators(text, range.begin), next = 0; begin < text.size(); begin = next) {
    std::size_t end = end_of_digits(text, begin);
    next = end_of_separators(text, end);
    if (commas == Commas::doubtful && end - begin <= 3) {
      refuse_doubtful_thousands(text, begin);
    }
    if (stands_alone(text, begin, end, next)) {
      add(parse_integer(text, SourceRange::between(begin, end)));
    } else {
      end = end_of_piece(text, begin);
      next = end_of_separators(text, end);
      for (const Stretch& stretch :
           parse_stretches(text, SourceRange::between(begin, end), commas, Separators::commas_and_spaces, numbers)) {
        if (stretch.first < 0 || stretch.last < 0) {
          throw InputError(messages::core::negative(shortened(stretch.range.in(text))), stretch.range);
        }
        if (stretch.size() > kMostInARange) {
          throw LimitReached(Limit::size, listing::long_range(kMostInARange));
        }
        for (Int number = stretch.first; number != stretch.last + stretch.step; number += stretch.step) {
          add(number);
        }
      }
    }
    budget.spend(std::uint64_t{16} * (end - begin));  // A long expression may come to a small number.
  }
  return numbers;
}

std::vector<Int> parse_naturals(std::string_view text, Budget& budget) {
  const SourceRange inside = unwrapped(text, SourceRange::between(0, text.size()));
  const bool is_wrapped = inside.in(text) != trim(text);
  const bool is_plain = is_wrapped && marks_of_thousands(text, inside) > 0;
  return parse_naturals(text, inside, is_plain ? Commas::plain : Commas::doubtful, budget);
}

bool may_list_powers(const Int& first, const Int& second, const Int& last) {
  if (first < 1 || second <= first + 1 || last <= second) {
    return false;
  }
  if (second % first == 0 && last % second == 0) {
    const Int ratio = second / first;
    Int rest = last / second;
    // The dots stand for at least one number.
    if (mpz_remove(rest.get_mpz_t(), rest.get_mpz_t(), ratio.get_mpz_t()) > 1 && rest == 1) {
      return true;
    }
  }
  return std::ranges::any_of(std::array{2U, 3U}, [&](unsigned degree) {
    std::array<Int, 3> roots{first, second, last};
    const auto is_exact = [&](Int& root) { return mpz_root(root.get_mpz_t(), root.get_mpz_t(), degree) != 0; };
    return std::ranges::all_of(roots, is_exact) && roots[1] == roots[0] + 1;
  });
}

SourceRange unwrapped(std::string_view text, SourceRange range) {
  const auto bare = [](std::string_view part) {
    part = trim(part);
    while (part.size() > 1 && part.front() == '$' && part.back() == '$') {
      part = trim(part.substr(1, part.size() - 2));
    }
    return part;
  };
  std::string_view inside = bare(range.in(text));
  for (const auto& [opener, closer] :
       {std::pair<std::string_view, std::string_view>{"(", ")"}, {"[", "]"}, {"{", "}"}, {"\\{", "\\}"}}) {
    if (!inside.starts_with(opener) || !inside.ends_with(closer)) {
      continue;
    }
    std::size_t at = opener.size();
    for (std::size_t depth = 1; at < inside.size() && depth > 0; ++at) {
      depth += inside[at] == opener.back() ? 1 : 0;
      depth -= inside[at] == closer.back() ? 1 : 0;
    }
    if (at == inside.size()) {
      inside = trim(inside.substr(opener.size(), inside.size() - opener.size() - closer.size()));
    }
    break;
  }
  const std::size_t begin = inside.empty() ? range.begin : inside.data() - text.data();
  return SourceRange::between(begin, begin + inside.size());
}

std::size_t marks_of_thousands(std::string_view text, SourceRange range) {
  const std::optional<Thousands> found = thousands_at(text, range.begin, Separators::commas_and_spaces);
  return found && found->range == range ? found->groups : 0;
}

void refuse_split_thousands(std::string_view text, SourceRange range) {
  const std::optional<Thousands> found = thousands_at(text, range.begin, Separators::commas_and_spaces);
  if (found && found->range == range && found->mark >= Thousands::Mark::comma && found->zero_led == 0) {
    throw one_or_several(text, *found);
  }
}

}  // namespace jugada
