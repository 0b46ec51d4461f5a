#include "tokens.hpp"

#include <array>
#include <utility>

#include "jugada/core/error.hpp"
#include "jugada/core/number.hpp"
#include "jugada/core/text.hpp"
#include "jugada/frog/region.hpp"
#include "jugada/messages/core.hpp"
#include "jugada/messages/frog.hpp"

namespace jugada::frog {
namespace {

namespace say = messages::frog;

struct Spelling {
  std::string_view text;
  Sign sign;
};

/// LaTeX that only affects the look of a formula has this sign, and gives no token.
constexpr Sign kDecoration = Sign::end;

// The longest that fits is taken. Letters match in either case.
// clang-format off
constexpr auto kSpellings = std::to_array<Spelling>({
    {"+", Sign::plus}, {"-", Sign::minus}, {"−", Sign::minus}, {"–", Sign::minus},
    {"±", Sign::plus_minus}, {"\\pm", Sign::plus_minus}, {"+/-", Sign::plus_minus},
    {"*", Sign::times}, {"·", Sign::times}, {"⋅", Sign::times}, {"×", Sign::times},
    {"\\cdot", Sign::times}, {"\\times", Sign::times}, {"/", Sign::over}, {"^", Sign::caret}, {"**", Sign::caret},
    {"(", Sign::open}, {"[", Sign::open}, {"{", Sign::open}, {"\\{", Sign::open},
    {")", Sign::close}, {"]", Sign::close}, {"}", Sign::close}, {"\\}", Sign::close},
    {"|", Sign::bar}, {"∣", Sign::bar}, {"\\vert", Sign::bar},
    {"\\lvert", Sign::left_bar}, {"\\left|", Sign::left_bar}, {"\\rvert", Sign::right_bar}, {"\\right|", Sign::right_bar},
    {",", Sign::comma}, {";", Sign::semicolon},
    {"abs", Sign::absolute}, {"max", Sign::maximum}, {"máx", Sign::maximum}, {"\\max", Sign::maximum},
    {"min", Sign::minimum}, {"mín", Sign::minimum}, {"\\min", Sign::minimum},
    {"and", Sign::both}, {"&", Sign::both}, {"&&", Sign::both}, {"∧", Sign::both}, {"\\land", Sign::both},
    {"or", Sign::either}, {"o", Sign::either}, {"∨", Sign::either}, {"\\lor", Sign::either},
    {"not", Sign::negate}, {"no", Sign::negate}, {"¬", Sign::negate},
    {"<", Sign::less}, {"\\lt", Sign::less}, {">", Sign::greater}, {"\\gt", Sign::greater},
    {"<=", Sign::less_equal}, {"≤", Sign::less_equal}, {"⩽", Sign::less_equal},
    {"\\le", Sign::less_equal}, {"\\leq", Sign::less_equal}, {"\\leqslant", Sign::less_equal},
    {">=", Sign::greater_equal}, {"≥", Sign::greater_equal}, {"⩾", Sign::greater_equal},
    {"\\ge", Sign::greater_equal}, {"\\geq", Sign::greater_equal}, {"\\geqslant", Sign::greater_equal},
    {"=", Sign::equal}, {"==", Sign::equal},
    {"!=", Sign::unequal}, {"≠", Sign::unequal}, {"\\ne", Sign::unequal}, {"\\neq", Sign::unequal},
    {"x", Sign::variable}, {"y", Sign::variable}, {"z", Sign::variable}, {"w", Sign::variable}, {"n", Sign::parameter},
    {"$", kDecoration}, {"\\left", kDecoration}, {"\\right", kDecoration}, {"\\(", kDecoration}, {"\\)", kDecoration},
    {"\\,", kDecoration}, {"\\;", kDecoration}, {"\\!", kDecoration}, {"\\ ", kDecoration}, {"\\quad", kDecoration},
});
// clang-format on

class Lexer {
 public:
  explicit Lexer(std::string_view text) : text_(text), lower_(text) {
    for (char& byte : lower_) {
      byte = is_ascii_letter(byte) ? static_cast<char>(to_lower(byte)) : byte;
    }
  }

  std::vector<Token> run() && {
    while (at_ < text_.size()) {
      start_ = at_;
      if (is_digit(text_[at_])) {
        const Rational value = read_decimal(text_, at_);
        refuse_thousands();
        add(Sign::number).value = value;
      } else if (!superscript() && !spelled()) {
        if (!is_space(next_character(text_, at_))) {
          refuse();
        }
        follows_space_ = true;
      }
    }
    start_ = at_;
    add(Sign::end);
    return std::move(tokens_);
  }

 private:
  Token& add(Sign sign) {
    return tokens_.emplace_back(Token{sign, SourceRange::between(start_, at_), std::exchange(follows_space_, false)});
  }

  /// `1,000` would be read as 1 and 0.
  void refuse_thousands() const {
    const std::string_view digits = text_.substr(start_, at_ - start_);
    if (start_ > 1 && text_[start_ - 1] == ',' && is_digit(text_[start_ - 2]) && digits.size() > 1 &&
        digits[0] == '0' && is_digit(digits[1])) {
      throw InputError(messages::core::leading_zero(shortened(digits)), SourceRange::between(start_, at_));
    }
  }

  /// Names the whole word, if the character is part of one.
  [[noreturn]] void refuse() {
    const bool is_word = is_ascii_letter(text_[start_]);
    while (is_word && start_ > 0 && is_ascii_letter(text_[start_ - 1])) {
      --start_;
    }
    while ((is_word || text_[start_] == '\\') && at_ < text_.size() && is_ascii_letter(text_[at_])) {
      ++at_;
    }
    const auto range = SourceRange::between(start_, at_);
    throw InputError((is_word ? say::unknown_variable : say::unknown_sign)(shortened(range.in(text_))), range);
  }

  bool superscript() {
    constexpr std::u32string_view kDigits = U"⁰¹²³⁴⁵⁶⁷⁸⁹";
    Int exponent = 0;
    for (std::size_t after = at_; after < text_.size(); at_ = after) {
      const std::size_t digit = kDigits.find(next_character(text_, after));
      if (digit == std::u32string_view::npos) {
        break;
      }
      exponent = 10 * exponent + static_cast<int>(digit);
    }
    if (at_ != start_) {
      add(Sign::caret);
      add(Sign::number).value = exponent;
    }
    return at_ != start_;
  }

  bool spelled() {
    const std::string_view rest = std::string_view(lower_).substr(at_);
    Spelling best{};
    for (const Spelling& spelling : kSpellings) {
      best = spelling.text.size() > best.text.size() && rest.starts_with(spelling.text) ? spelling : best;
    }
    at_ += best.text.size();
    if (best.sign == Sign::variable) {
      const std::size_t axis = best.text == "x" ? subscript() : std::string_view("xyzw").find(best.text);
      add(Sign::variable).axis = axis;
    } else if (best.sign != kDecoration) {
      add(best.sign);
    } else if (!best.text.empty() && best.text != "\\left" && best.text != "\\right") {
      follows_space_ = true;
    }
    return !best.text.empty();
  }

  /// The axis of an `x`: that of its number in `x2` or `x_2`, and otherwise the first.
  std::size_t subscript() {
    const std::size_t first = at_ + (text_.substr(at_, 1) == "_" ? 1 : 0);
    const std::size_t end = std::min(text_.find_first_not_of("0123456789", first), text_.size());
    if (end == first) {
      return 0;
    }
    at_ = end;
    const auto axis = static_cast<std::size_t>(text_[first] - '1');
    if (end > first + 1 || axis >= kMostDimensions) {
      refuse();
    }
    return axis;
  }

  std::string_view text_;
  std::string lower_;  // With the same offsets.
  std::size_t start_ = 0;
  std::size_t at_ = 0;
  bool follows_space_ = false;
  std::vector<Token> tokens_;
};

}  // namespace

Tokens::Tokens(std::string_view text) : text_(text), tokens_(Lexer(text).run()) {}

bool Tokens::accept(Sign sign) {
  const bool is_there = at(sign);
  if (is_there) {
    take();
  }
  return is_there;
}

void Tokens::close(const Token& opener) {
  const char closer = std::string_view(")]}").at(std::string_view("([{").find(bracket(opener)));
  if (at(Sign::end) || (at(Sign::close) && bracket(peek()) != closer)) {
    throw InputError(say::unclosed(quote(opener.range), std::string(1, closer)), opener.range);
  }
  if (!accept(Sign::close)) {
    fail(say::unexpected);
  }
}

std::string Tokens::quote(SourceRange range) const { return shortened(range.in(text_)); }

void Tokens::fail(Message (*cause)(const Argument&)) const {
  throw InputError(cause(at(Sign::end) ? say::the_end() : messages::core::quoted(quote(peek().range))), peek().range);
}

}  // namespace jugada::frog
