#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "jugada/core/int.hpp"
#include "jugada/core/message.hpp"
#include "jugada/core/source.hpp"

namespace jugada::frog {

// clang-format off
enum class Sign : std::uint8_t {
  end, number, variable, parameter,
  plus, minus, plus_minus, times, over, caret,
  open, close, bar, left_bar, right_bar, comma, semicolon,
  absolute, maximum, minimum, both, either, negate,
  less, less_equal, equal, unequal, greater_equal, greater,
};
// clang-format on

constexpr bool is_comparison(Sign sign) { return sign >= Sign::less; }

struct Token {
  Sign sign = Sign::end;
  SourceRange range;
  bool follows_space = false;
  Rational value;        // Of a number.
  std::size_t axis = 0;  // Of a variable.
};

/// The tokens of one value, and a place among them. All the spellings of a sign become the same token.
class Tokens {
 public:
  explicit Tokens(std::string_view text);

  const std::vector<Token>& all() const { return tokens_; }
  const Token& peek(std::size_t ahead = 0) const { return tokens_[std::min(at_ + ahead, tokens_.size() - 1)]; }
  bool at(Sign sign) const { return peek().sign == sign; }
  const Token& take() { return tokens_[at(Sign::end) ? at_ : at_++]; }
  bool accept(Sign sign);
  /// Takes the bracket that matches `opener`.
  void close(const Token& opener);

  /// From the start of `first` to the end of the last token taken.
  SourceRange since(const Token& first) const { return {first.range.begin, tokens_[at_ - 1].range.end}; }
  /// The last character of a bracket, which tells its kind.
  char bracket(const Token& token) const { return text_[token.range.end - 1]; }
  std::string quote(SourceRange range) const;
  /// Throws `InputError` at the current token, which `cause` gets in words.
  [[noreturn]] void fail(Message (*cause)(const Argument&)) const;

 private:
  std::string_view text_;
  std::vector<Token> tokens_;
  std::size_t at_ = 0;
};

}  // namespace jugada::frog
