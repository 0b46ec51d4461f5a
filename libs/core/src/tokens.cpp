#include "jugada/core/tokens.hpp"

#include <array>
#include <utility>

#include "jugada/core/error.hpp"
#include "jugada/core/number.hpp"
#include "jugada/core/text.hpp"
#include "jugada/messages/core.hpp"
#include "jugada/messages/core_tokens.hpp"
#include "literal.hpp"

namespace jugada {
namespace {

namespace scanning = messages::core_tokens;

// clang-format off
constexpr auto kCommon = std::to_array<Spelling>({
    {"+", Sign::plus}, {"-", Sign::minus}, {"−", Sign::minus}, {"–", Sign::minus},
    {"*", Sign::times}, {"·", Sign::times}, {"⋅", Sign::times}, {"×", Sign::times},
    {"/", Sign::over}, {"^", Sign::caret}, {"**", Sign::caret},
    {"|", Sign::bar}, {"∣", Sign::bar}, {",", Sign::comma}, {";", Sign::semicolon},
    {"(", Sign::open}, {"[", Sign::open_square}, {"{", Sign::open_brace},
    {")", Sign::close}, {"]", Sign::close_square}, {"}", Sign::close_brace},
    {"<", Sign::less}, {"<=", Sign::less_equal}, {"≤", Sign::less_equal}, {"⩽", Sign::less_equal},
    {">", Sign::greater}, {">=", Sign::greater_equal}, {"≥", Sign::greater_equal}, {"⩾", Sign::greater_equal},
    {"=", Sign::equal}, {"==", Sign::equal}, {"!=", Sign::unequal}, {"≠", Sign::unequal},
    {"‐", Sign::minus}, {"‑", Sign::minus}, {"—", Sign::minus}, {"∗", Sign::times}, {"÷", Sign::over},
    {"≦", Sign::less_equal}, {"≧", Sign::greater_equal}, {"..", Sign::dots}, {"...", Sign::dots}, {"…", Sign::dots},
    {"⌊", Sign::open_floor}, {"⌋", Sign::close_floor}, {"⌈", Sign::open_ceiling}, {"⌉", Sign::close_ceiling},
    {"$", Sign::space},
});
constexpr auto kLatex = std::to_array<Spelling>({
    {"\\cdot", Sign::times}, {"\\times", Sign::times}, {"\\div", Sign::over},
    {"\\frac", Sign::fraction}, {"\\dfrac", Sign::fraction}, {"\\tfrac", Sign::fraction},
    {"\\{", Sign::open_brace}, {"\\}", Sign::close_brace}, {"\\vert", Sign::bar}, {"\\mid", Sign::bar},
    {"\\lfloor", Sign::open_floor}, {"\\rfloor", Sign::close_floor},
    {"\\lceil", Sign::open_ceiling}, {"\\rceil", Sign::close_ceiling},
    {"\\lt", Sign::less}, {"\\le", Sign::less_equal}, {"\\leq", Sign::less_equal}, {"\\leqslant", Sign::less_equal},
    {"\\gt", Sign::greater}, {"\\ge", Sign::greater_equal}, {"\\geq", Sign::greater_equal},
    {"\\geqslant", Sign::greater_equal}, {"\\ne", Sign::unequal}, {"\\neq", Sign::unequal}, {"\\not=", Sign::unequal},
    {"\\dots", Sign::dots}, {"\\ldots", Sign::dots}, {"\\cdots", Sign::dots}, {"\\dotsc", Sign::dots},
    {"\\left", Sign::decoration}, {"\\right", Sign::decoration}, {"\\displaystyle", Sign::decoration},
    {"\\big", Sign::decoration}, {"\\bigl", Sign::decoration}, {"\\bigr", Sign::decoration},
    {"\\bigg", Sign::decoration}, {"\\biggl", Sign::decoration}, {"\\biggr", Sign::decoration},
    {"\\(", Sign::space}, {"\\)", Sign::space}, {"\\[", Sign::space}, {"\\]", Sign::space},
    {"\\quad", Sign::space}, {"\\qquad", Sign::space},
    {"\\,", Sign::space}, {"\\;", Sign::space}, {"\\:", Sign::space}, {"\\!", Sign::space}, {"\\ ", Sign::space},
});
// clang-format on

/// Returns the longest of `best` and `spellings` that `text` starts with.
Spelling longest(std::string_view text, std::span<const Spelling> spellings, Spelling best = {}) {
  const auto lower = [](char byte) { return byte >= 'A' && byte <= 'Z' ? static_cast<char>(byte - 'A' + 'a') : byte; };
  for (const Spelling& spelling : spellings) {
    const std::size_t size = spelling.text.size();
    if (size > best.text.size() && std::ranges::equal(text.substr(0, size), spelling.text, {}, lower)) {
      best = spelling;
    }
  }
  return best;
}

}  // namespace

Tokens::Level::Level(Tokens& tokens) : depth_(tokens.depth_) {
  if (depth_ == kMostNesting) {
    throw InputError(scanning::too_deep(kMostNesting), tokens.peek().range);
  }
  ++depth_;
}

bool Tokens::accept(Sign sign) {
  const bool is_there = at(sign);
  if (is_there) {
    take();
  }
  return is_there;
}

const Token& Tokens::expect(Sign sign, const Message& wanted) {
  if (!at(sign)) {
    fail(wanted);
  }
  return take();
}

void Tokens::expect_end() const {
  if (!at(Sign::end)) {
    throw InputError(scanning::unexpected(quote(peek().range)), peek().range);
  }
}

void Tokens::close(const Token& opener) {
  const Spelling closer = opener.sign == Sign::open           ? Spelling{")", Sign::close}
                          : opener.sign == Sign::open_square  ? Spelling{"]", Sign::close_square}
                          : opener.sign == Sign::open_floor   ? Spelling{"⌋", Sign::close_floor}
                          : opener.sign == Sign::open_ceiling ? Spelling{"⌉", Sign::close_ceiling}
                                                              : Spelling{"}", Sign::close_brace};
  if (accept(closer.sign)) {
    return;
  }
  if (at(Sign::end) || is_closer(peek().sign)) {
    throw InputError(scanning::unclosed(quote(opener.range), closer.text), opener.range);
  }
  fail(messages::core::quoted(closer.text));
}

void Tokens::fail(const Message& wanted) const {
  const std::string found = quote(peek().range);
  throw InputError(found.empty() ? scanning::missing(wanted) : scanning::expected(wanted, found), peek().range);
}

std::string Tokens::quote(SourceRange range) const { return shortened(range.in(text_)); }

bool Scanner::read(std::span<const Spelling> own, Separators separators) {
  std::size_t length = 0;
  if (starts_literal(out_.text_, offset_)) {
    if (!read_short_fraction()) {
      std::size_t end = offset_;
      const Rational value = read_literal(out_.text_, end, separators);
      add(Sign::number, end - offset_, value);
    }
    return true;
  }
  if (is_space(next_character(rest(), length))) {
    skip(length);
    return true;
  }
  const auto [text, sign] =
      longest(rest(), own, rest().front() == '\\' ? longest(rest(), kLatex) : longest(rest(), kCommon));
  if (text.empty() && rest().front() == '.' && rest().find_first_not_of("$ \r\n", 1) == std::string_view::npos) {
    skip(1);  // It is the full stop of the sentence that the text was copied from.
    return true;
  }
  if (text.empty()) {
    return read_superscript();
  }
  if (sign == Sign::space) {
    skip(text.size());
  } else if (sign == Sign::decoration) {
    offset_ += text.size();
  } else {
    add(sign, text.size());
  }
  return true;
}

/// In `\frac12`, each digit is an argument.
bool Scanner::read_short_fraction() {
  const bool is_there = !so_far().empty() && so_far().back().sign == Sign::fraction && is_digit(rest().front());
  if (is_there) {
    add(Sign::number, 1, rest().front() - '0');
  }
  return is_there;
}

bool Scanner::read_superscript() {
  constexpr std::u32string_view kRaised = U"⁰¹²³⁴⁵⁶⁷⁸⁹";
  std::string digits;
  std::size_t length = 0;
  for (std::size_t next = 0; next < rest().size(); length = next) {
    const std::size_t digit = kRaised.find(next_character(rest(), next));
    if (digit == std::u32string_view::npos) {
      break;
    }
    digits += static_cast<char>('0' + digit);
  }
  if (length > 0) {
    std::size_t start = 0;
    add(Sign::caret, length);
    offset_ -= length;  // Both tokens stand on the same text.
    add(Sign::number, length, read_decimal(digits, start));
  }
  return length > 0;
}

void Scanner::add(Sign sign, std::size_t length, const Rational& value) {
  if (out_.tokens_.size() == kMostTokens) {
    throw LimitReached(Limit::size, scanning::too_many_tokens(kMostTokens));
  }
  if (sign == Sign::number) {
    out_.charge(value);
  }
  const auto range = SourceRange::between(offset_, offset_ + length);
  out_.tokens_.push_back({sign, std::exchange(follows_space_, false), range, value});
  offset_ += length;
}

void Scanner::skip(std::size_t length) {
  offset_ += length;
  follows_space_ = true;
}

void Scanner::refuse(std::size_t length) const {
  const auto range = SourceRange::between(offset_, offset_ + length);
  throw InputError(scanning::unknown_sign(out_.quote(range)), range);
}

Tokens Scanner::finish() && {
  const std::uint32_t last = so_far().empty() ? 0 : so_far().back().range.end;
  out_.tokens_.push_back({.sign = Sign::end, .follows_space = follows_space_, .range = {last, last}});
  return std::move(out_);
}

}  // namespace jugada
