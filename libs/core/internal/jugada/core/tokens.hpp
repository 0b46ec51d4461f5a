#pragma once

/// Defines the one scanner of typed mathematics: numbers, the frog's points and regions, and the rules of games. Each
/// of those notations adds its own words.

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "jugada/core/digit_tally.hpp"
#include "jugada/core/error.hpp"
#include "jugada/core/int.hpp"
#include "jugada/core/message.hpp"

namespace jugada {

/// Past this, a text is `LimitReached`. It bounds the time and the memory of a parser, which takes no `Budget`.
inline constexpr std::size_t kMostTokens = 1'000'000;
/// Past this, it is an `InputError`. Every walk of an expression recurses, and this keeps it within a small stack.
inline constexpr std::size_t kMostNesting = 200;

// clang-format off
enum class Sign : std::uint8_t {
  space, decoration,  // These give no token, and only the first separates its neighbours.
  // Every notation has these.
  end, number, plus, minus, times, over, caret, bar, comma, semicolon,
  open, open_square, open_brace, close, close_square, close_brace,
  less, less_equal, equal, unequal, greater_equal, greater,
  dots, fraction, open_floor, close_floor, open_ceiling, close_ceiling,
  // A notation has these if it gives them a spelling.
  name, parameter, plus_minus, percent, arrow, colon, left_bar, right_bar, absolute, maximum, minimum, floor, ceiling,
  root, congruent, modulo, integers,
  and_word, or_word, not_word, in_word,
};
// clang-format on

constexpr bool is_opener(Sign sign) { return sign >= Sign::open && sign <= Sign::open_brace; }
constexpr bool is_closer(Sign sign) { return sign >= Sign::close && sign <= Sign::close_brace; }
constexpr bool is_comparison(Sign sign) { return sign >= Sign::less && sign <= Sign::greater; }

/// Says what may separate two numbers at some place of a text. Any other mark between digits belongs to one number.
enum class Separators : std::uint8_t { none, commas, commas_and_spaces };

struct Spelling {
  std::string_view text;  // It is in lower case.
  Sign sign = Sign::end;
};

struct Token {
  Sign sign = Sign::end;
  bool follows_space = false;
  SourceRange range;
  Rational value;  // A number has one.
};

/// Holds the tokens of a text, which must outlive them, and a place among them. Every `InputError` is placed in the
/// text.
class Tokens {
 public:
  /// Counts one level of nesting while it lives.
  class Level {
   public:
    explicit Level(Tokens& tokens);
    Level(const Level&) = delete;
    Level& operator=(const Level&) = delete;
    ~Level() { --depth_; }

   private:
    std::size_t& depth_;
  };

  /// The last one is `end`, which is never taken.
  const std::vector<Token>& all() const { return tokens_; }
  const Token& peek(std::size_t ahead = 0) const { return tokens_[std::min(at_ + ahead, tokens_.size() - 1)]; }
  bool at(Sign sign) const { return peek().sign == sign; }
  const Token& take() { return tokens_[at(Sign::end) ? at_ : at_++]; }
  /// Returns the token taken last. Requires one.
  const Token& last() const { return tokens_[at_ - 1]; }
  bool accept(Sign sign);
  const Token& expect(Sign sign, const Message& wanted);
  void expect_end() const;
  /// Takes the bracket that matches `opener`.
  void close(const Token& opener);
  /// Says that `wanted` should stand in place of the next token.
  [[noreturn]] void fail(const Message& wanted) const;

  /// Returns the range from the start of `first` to the end of the last token taken.
  SourceRange since(const Token& first) const { return {first.range.begin, last().range.end}; }
  std::string_view text() const { return text_; }
  std::string_view text_of(const Token& token) const { return token.range.in(text_); }
  /// Returns that text, short enough for a message.
  std::string quote(SourceRange range) const;
  /// Counts a number that was read or computed towards `DigitTally::kMostInAText`.
  void charge(const Rational& value) { digits_.add(value); }

 private:
  friend class Scanner;
  explicit Tokens(std::string_view text) : text_(text) {}

  std::string_view text_;
  std::vector<Token> tokens_;
  std::size_t at_ = 0;
  std::size_t depth_ = 0;
  DigitTally digits_{DigitTally::kMostInAText};
};

/// Makes `Tokens`. A notation reads its own names with `add` and `skip`, and leaves the rest to `read`:
///
///     Scanner in("2³ ≤ 9");
///     while (!in.rest().empty() && in.read()) {}
///     Tokens tokens = std::move(in).finish();  // number, caret, number, less_equal, number, end
class Scanner {
 public:
  explicit Scanner(std::string_view text, std::size_t offset = 0) : out_(text), offset_(offset) {}

  std::size_t offset() const { return offset_; }
  std::string_view rest() const { return out_.text_.substr(offset_); }
  const std::vector<Token>& so_far() const { return out_.tokens_; }

  /// Reads a space, a number, a superscript exponent, or the longest sign among the common ones and `own`, whose ASCII
  /// letters match in either case. Returns false if none is next. Requires some text left.
  bool read(std::span<const Spelling> own = {}, Separators separators = Separators::commas_and_spaces);
  /// Makes a token of the next `length` bytes.
  void add(Sign sign, std::size_t length, const Rational& value = 0);
  /// Passes over them, as over a space.
  void skip(std::size_t length);
  /// Throws `InputError`: the next `length` bytes are no sign of this notation.
  [[noreturn]] void refuse(std::size_t length) const;
  Tokens finish() &&;

 private:
  bool read_superscript();
  bool read_short_fraction();

  Tokens out_;
  std::size_t offset_;
  bool follows_space_ = false;
};

}  // namespace jugada
