#include "jugada/core/tokens.hpp"

#include <gtest/gtest.h>

#include <array>

#include "jugada/core/error.hpp"
#include "jugada/core/number.hpp"
#include "jugada/core/text.hpp"

namespace jugada {
namespace {

Tokens scan(std::string_view text) {
  constexpr auto kOwn = std::to_array<Spelling>({{"->", Sign::arrow}, {"or", Sign::or_word}, {"$", Sign::space}});
  Scanner in(text);
  while (!in.rest().empty()) {
    if (!in.read(kOwn)) {
      in.refuse(1);
    }
  }
  return std::move(in).finish();
}

std::vector<Sign> signs_of(std::string_view text) {
  std::vector<Sign> signs;
  for (Tokens tokens = scan(text); !tokens.at(Sign::end);) {
    signs.push_back(tokens.take().sign);
  }
  return signs;
}

TEST(Scanner, TakesTheLongestSpellingInAnyCase) {
  EXPECT_EQ(signs_of("- -> OR *** <= <"), (std::vector{Sign::minus, Sign::arrow, Sign::or_word, Sign::caret,
                                                       Sign::times, Sign::less_equal, Sign::less}));
  EXPECT_EQ(signs_of("$−2¹⁰\u00A0×3≠4$"), signs_of("-2^10*3!=4"));
  EXPECT_EQ(scan("2¹⁰").peek(2).value, 10);
  EXPECT_EQ(parse_integer("2¹⁰−1"), 1023);
}

TEST(Tokens, PlaceWhatIsWrongWithABracket) {
  for (const auto& [text, place] : {std::pair{"(1", "("}, {"[1)", "["}, {"{1 2}", "2"}, {"(1)]", "]"}, {"(?", "?"}}) {
    try {
      Tokens tokens = scan(text);
      const Token& opener = tokens.take();
      tokens.take();
      tokens.close(opener);
      tokens.expect_end();
      ADD_FAILURE() << text;
    } catch (const InputError& error) {
      EXPECT_EQ(error.range->in(text), place) << text;
    }
  }
}

TEST(Tokens, HoldTheirLimits) {
  EXPECT_EQ(signs_of(repeat(",", kMostTokens)).size(), kMostTokens);
  EXPECT_THROW(scan(repeat(",", kMostTokens + 1)), LimitReached);
  EXPECT_EQ(parse_integer(repeat("+10^99999*0", 99)), 0);
  EXPECT_THROW(parse_integer(repeat("+10^99999*0", 101)), LimitReached);
  EXPECT_THROW(scan("2" + repeat("²", kMostDigits + 1)), LimitReached);
}

}  // namespace
}  // namespace jugada
