#include <gmock/gmock.h>

#include <nlohmann/json.hpp>

#include "outcome.hpp"

namespace jugada::commands {
namespace {

using testing::HasSubstr;

constexpr const char* kAime = "(7,2) (2,7) (-5,-10) (-10,-5)";
constexpr const char* kDiamond = "|x|+|y| <= 100";

Outcome frog(std::vector<std::string> arguments) {
  arguments.insert(arguments.begin(), "frog");
  return run_command(arguments);
}

TEST(FrogCount, AnswersInWordsAndInJson) {
  EXPECT_EQ(frog({"count", "--jumps", kAime, "--region", kDiamond, "--mod", "1000"}).output,
            "The frog reaches 1373 points of the region. The remainder on division by 1000 is 373.\n");
  const nlohmann::json answer = frog({"count", "--jumps", kAime, "--json"}).json();
  EXPECT_EQ(answer["finite"], false);
  EXPECT_EQ(answer["count"], nullptr);
  EXPECT_EQ(answer["dimension"], 2);
}

TEST(FrogCount, ExplainsInvariantsConverseAndCount) {
  const std::string text = frog({"cuenta", "--jumps", kAime, "--region", kDiamond, "--explain", "--lang", "es"}).output;
  EXPECT_THAT(text, HasSubstr("x + y ≡ 0 (mód 3) y x − y ≡ 0 (mód 5)"));
  EXPECT_THAT(text, HasSubstr("(1,−4) = 3A + 2D"));
  EXPECT_THAT(text, HasSubstr("33·21 + 34·20 = 1373"));
}

TEST(FrogCount, TakesARegionOfJumpsOrNoJumps) {
  EXPECT_EQ(frog({"count", "--jumps", "|x| = 1, |y| = 1", "--region", "|x|+|y| <= 2", "--json"}).json()["count"], "9");
  EXPECT_EQ(frog({"count", "--region", "|x|+|y| <= 2", "--json"}).json()["count"], "13");
}

TEST(FrogCount, PlotsEachPoint) {
  const std::string svg = frog({"count", "--region", "|x|+|y| <= 2", "--format", "svg"}).output;
  int discs = 0;
  for (std::size_t at = svg.find("<circle"); at != std::string::npos; at = svg.find("<circle", at + 1)) {
    ++discs;
  }
  EXPECT_EQ(discs, 13 + 1);  // The start is marked too.
}

TEST(FrogInput, BadInputGetsItsOptionColumnAndCaret) {
  const Outcome outcome = frog({"count", "--jumps", kAime, "--region", "|x|+|z| <= 9"});
  EXPECT_EQ(outcome.exit, 2);
  EXPECT_THAT(outcome.errors, HasSubstr("--region, column 6"));
  EXPECT_THAT(outcome.errors, HasSubstr("^"));
  EXPECT_EQ(frog({"count", "--jumps", "x > 0"}).exit, 2);
  EXPECT_EQ(frog({"count", "--jumps", kAime, "--mod", "0"}).exit, 2);
  EXPECT_EQ(frog({"count"}).exit, 2);
}

TEST(FrogInput, AListThatIsTooLongIsALimit) {
  const Outcome outcome = frog({"count", "--jumps", kAime, "--region", "|x|+|y| <= 10^6", "--list", "--json"});
  EXPECT_EQ(outcome.exit, 3);
  EXPECT_EQ(outcome.json()["error"]["code"], "size_limit");
}

}  // namespace
}  // namespace jugada::commands
