#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

#include "jugada/core/int.hpp"
#include "jugada/core/source.hpp"

namespace jugada::games {

// clang-format off
enum class Sign : std::uint8_t {
  end, number, name,
  arrow, semicolon, comma, dots, bar,
  open, close, open_square, close_square, open_brace, close_brace,
  plus, minus, times, over, percent, caret,
  equal, unequal, less, less_equal, greater, greater_equal,
  for_word, in_word, if_word, is_word, not_word, and_word, or_word,
};
// clang-format on

struct Token {
  Sign sign = Sign::end;
  SourceRange range;
  Int value;  // Of a number.
};

/// All the spellings of a sign, in both languages, become one token. A line end outside brackets is a semicolon, and
/// `2k` gets its `*`. The last token is `end`. An `InputError` is placed in `text`.
std::vector<Token> tokenize(std::string_view text);

}  // namespace jugada::games
