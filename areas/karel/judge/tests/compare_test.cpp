#include "jugada/karel_judge/compare.hpp"

#include <gtest/gtest.h>

#include <sstream>

#include "jugada/core/text.hpp"
#include "random_karel.hpp"

namespace jugada::karel {
namespace {

std::vector<std::string> plain_words(const std::string& text) {
  std::istringstream stream(text);
  return {std::istream_iterator<std::string>(stream), {}};
}

TEST(Tokens, AgreeExactlyWhenTheirListsOfWordsDo) {
  check_on_tapes(3000, [](Tape& tape) -> std::optional<std::string> {
    std::array<std::string, 2> texts;
    for (std::string& text : texts) {
      for (int left = tape.below(5); left > 0; --left) {
        text += tape.among({"a", "A", " ", "\r\n"});
      }
    }
    const auto& [first, second] = texts;
    const bool is_right =
        tokens_agree(first, second, {Comparison::token}) == (plain_words(first) == plain_words(second)) &&
        tokens_agree(first, second, {}) == (plain_words(to_lower(first)) == plain_words(to_lower(second)));
    return is_right ? std::nullopt : std::optional(first + "|" + second);
  });
}

TEST(Tokens, CompareNumbersWithinTheTolerance) {
  const Rules rules{Comparison::token_numeric, 0.01};
  EXPECT_TRUE(tokens_agree("x=1.000 y=1000", "<a b='1.014'>1009", rules));
  EXPECT_FALSE(tokens_agree("1.000", "1.02", rules));
  EXPECT_FALSE(tokens_agree("1 2", "1", rules));
}

TEST(Differences, NameTheCellOfAStoredOutputThatLeavesOutColumns) {
  World world{.width = 6, .piles = {{{1, 1}, 3}, {{4, 1}, 5}}, .marks = {{1, 1}, {4, 1}}};
  world.dumps = {.marked_piles = true, .position = true};
  const std::string stored = write_result({.world = world}, Dialect::classic);
  Result result{.world = world};
  result.world.piles.back().count = 2;
  result.world.karel.cell = {2, 1};

  const std::vector<Difference> found =
      differences({stored, read_result(stored, world)}, {write_result(result, Dialect::classic), result}, {});
  ASSERT_EQ(found.size(), 2);
  EXPECT_EQ(std::get<PileMismatch>(found[0]).cell, (Cell{4, 1}));
  EXPECT_EQ(std::get<PileMismatch>(found[0]).expected, 5);
  EXPECT_EQ(std::get<Mismatch<Cell>>(found[1]).actual, (Cell{2, 1}));
}

}  // namespace
}  // namespace jugada::karel
