#include <gmock/gmock.h>

#include "outcome.hpp"

namespace jugada::commands {
namespace {

using testing::HasSubstr;

constexpr const char* kAime = "(7,2) (2,7) (-5,-10) (-10,-5)";
constexpr const char* kPointed = "(7,2) (2,7) (5,10) (10,5)";
constexpr const char* kKnight = "(±1,±2) (±2,±1)";
constexpr const char* kDiamond = "|x|+|y| <= 100";

Outcome frog(std::vector<std::string> arguments) {
  arguments.insert(arguments.begin(), "frog");
  return run_command(arguments);
}

std::string explained(std::vector<std::string> arguments) {
  arguments.emplace_back("--explain");
  return frog(arguments).output;
}

int circles_in(const std::string& svg) {
  int circles = 0;
  for (std::size_t at = svg.find("<circle"); at != std::string::npos; at = svg.find("<circle", at + 1)) {
    ++circles;
  }
  return circles;
}

TEST(Frog, SaysWhenAQuestionMayNotBeTheOneMeant) {
  EXPECT_THAT(frog({"paths", "--jumps", "1 2", "--to", "1,500"}).errors, HasSubstr("write “1500”"));
  EXPECT_EQ(frog({"gaps", "--jumps", "3,5,100"}).errors, "");
  EXPECT_EQ(frog({"reach", "--jumps", "(1,100)", "--to", "2,200"}).errors, "");
  EXPECT_THAT(frog({"paths", "--jumps", "1 1 2", "--to", "3", "--probability"}).output, HasSubstr("1 (2 times)"));
  EXPECT_EQ(frog({"paths", "--jumps", "(1,±0) (1,±1)", "--to", "(2,0)", "--probability"}).errors, "");
  EXPECT_THAT(frog({"paths", "--jumps", "1 -1", "--exactly", "4", "--to", "0", "--probability", "--first"}).output,
              HasSubstr("starts on a target"));
}

TEST(FrogCount, AnswersInWordsAndInJson) {
  EXPECT_EQ(frog({"count", "--jumps", kAime, "--region", kDiamond, "--mod", "1000"}).output,
            "Question: how many points with |x| + |y| ≤ 100 does the frog reach from (0,0), with jumps of (7,2), "
            "(2,7), (−5,−10) and (−10,−5), modulo 1000?\n\n"
            "The frog reaches 1373 points of the region. The remainder on division by 1000 is 373.\n");
  const nlohmann::json answer = frog({"count", "--jumps", kAime, "--json"}).json();
  EXPECT_EQ(answer["finite"], false);
  EXPECT_EQ(answer["count"], nullptr);
  EXPECT_EQ(answer["dimension"], 2);
}

TEST(FrogCount, ExplainsInvariantsConverseAndCount) {
  const std::string text = frog({"cuenta", "--jumps", kAime, "--region", kDiamond, "--explain", "--lang", "es"}).output;
  EXPECT_THAT(text, HasSubstr("cambian x + y en 9, 9, −15 y −15"));
  EXPECT_THAT(text, HasSubstr("A + 3B + 2C = (3,3)"));
  EXPECT_THAT(text, HasSubstr("es el mayor de |x + y| y |x − y|"));
  EXPECT_THAT(text, HasSubstr("2x = 3j + 5k y 2y = 3j − 5k"));
  EXPECT_THAT(text, HasSubstr("33·21 + 34·20 = 1373"));
}

TEST(FrogCount, TakesARegionOfJumpsOrNoJumps) {
  EXPECT_EQ(frog({"count", "--jumps", "|x| = 1, |y| = 1", "--region", "|x|+|y| <= 2", "--json"}).json()["count"], "9");
  EXPECT_EQ(frog({"count", "--region", "|x|+|y| <= 2", "--json"}).json()["count"], "13");
}

TEST(FrogCount, PlotsEachPoint) {
  const std::string svg = frog({"count", "--region", "|x|+|y| <= 2", "--format", "svg"}).output;
  EXPECT_EQ(circles_in(svg), 13 + 1);  // The start is marked too.
}

TEST(FrogCount, PlotsTheHolesAsRings) {
  const std::string svg = frog({"count", "--jumps", kPointed, "--region", "|x|+|y| <= 30", "--format", "svg"}).output;
  const int points = std::stoi(
      frog({"count", "--jumps", kPointed, "--region", "|x|+|y| <= 30", "--json"}).json()["count"].get<std::string>());
  EXPECT_EQ(circles_in(svg), points + 2 * 4 + 1);
}

TEST(FrogCount, ExplainsTheHolesAndTakesThemAway) {
  const std::string text = explained({"count", "--jumps", kPointed, "--region", "|x|+|y| <= 60"});
  EXPECT_THAT(text, HasSubstr("7x − 2y ≥ 0 and 7y − 2x ≥ 0"));
  EXPECT_THAT(text, HasSubstr("In all there are 4: (3,3), (6,6), (8,13) and (13,8)."));
  EXPECT_THAT(text, HasSubstr("77 − 4 = 73"));
  EXPECT_THAT(explained({"count", "--jumps", "(1,0) (1,2) (1,3)", "--region", "x <= 9"}),
              HasSubstr("t ≥ 0: (1,1) + tA"));
  EXPECT_THAT(explained({"count", "--jumps", "(±1,0) (0,2) (0,3)", "--region", "|x| <= 9, y <= 9"}),
              HasSubstr("just one group, that of (0,1)"));
}

TEST(FrogCount, ExplainsByAProductAFormulaOrASum) {
  EXPECT_THAT(explained({"count", "--region", "0 <= x < 50, 0 <= y < 60, |z| < 99"}), HasSubstr("50·60·197 = 591000"));
  EXPECT_THAT(explained({"count", "--region", "|x|+|y|+|z| <= 1000"}), HasSubstr("(4n³ + 6n² + 8n + 3)/3"));
  EXPECT_THAT(explained({"count", "--region", "x^2+y^2 <= 10^4"}),
              HasSubstr("r = √(10000 − j²), each j has 2⌊r⌋ + 1 values"));
}

TEST(FrogCount, WritesAFormula) {
  EXPECT_THAT(frog({"count", "--jumps", kKnight, "--at-most", "n"}).output,
              HasSubstr("n ≥ 4, the number of points that the frog reaches is 14n² − 6n + 5."));
  const nlohmann::json endless = frog({"count", "--region", "x <= n", "--json"}).json();
  EXPECT_EQ(endless["finite"], false);
  EXPECT_EQ(endless.at("formula"), nullptr);
  EXPECT_EQ(frog({"count", "--region", "n < x < 0", "--json"}).json()["formula"]["polynomials"].dump(), R"([["0"]])");
}

TEST(FrogReach, WordsItsWitnessAndItsLowerBound) {
  const std::string text = explained({"reach", "--jumps", "x^2+y^2 = 25", "--to", "2021,2021", "--fewest"});
  EXPECT_THAT(text, HasSubstr("Each jump changes x + y by ±1, ±5 or ±7"));
  EXPECT_THAT(text, HasSubstr("at most 577·7 = 4039"));
  EXPECT_THAT(frog({"reach", "--jumps", "±1", "--to", "2", "--stay", "x >= 0"}).output, HasSubstr("0 → 1 → 2"));
}

TEST(FrogReach, EveryNoHasItsReason) {
  EXPECT_THAT(frog({"reach", "--jumps", kAime, "--to", "(3,0)"}).output,
              HasSubstr("x − y by ±5, always a multiple of 5"));
  EXPECT_THAT(frog({"reach", "--jumps", kPointed, "--to", "(45,0)"}).output, HasSubstr("so it never rises"));
  EXPECT_THAT(frog({"reach", "--jumps", "13 5", "--to", "47"}).output, HasSubstr("to make 47, 34, 21 or 8"));
  EXPECT_THAT(frog({"reach", "--jumps", "±1", "--to", "9", "--avoid", "-2 2"}).output,
              HasSubstr("never leaves the table"));
  EXPECT_THAT(frog({"reach", "--jumps", "±1", "--to", "9", "--avoid", "9"}).output, HasSubstr("a forbidden point"));
}

TEST(FrogGaps, ShowsTheLeastAmountOfEachClass) {
  EXPECT_THAT(explained({"gaps", "--jumps", "6 9 20"}), HasSubstr("9 + 2·20 = 49"));
  EXPECT_THAT(explained({"gaps", "--jumps", "101 103 107"}), HasSubstr("3·103 = 2·101 + 107"));
  EXPECT_EQ(frog({"gaps", "--jumps", "1 5", "--json"}).json()["frobenius"], "-1");
}

TEST(FrogInput, NamesTheOptionAtFault) {
  const std::vector<std::pair<std::vector<std::string>, std::string>> cases = {
      {{"count", "--jumps", kKnight, "--exactly", "n", "--list"}, "--exactly"},
      {{"count", "--region", "x^2 <= n"}, "--region"},
      {{"count", "--jumps", kKnight, "--stay", "x <= n"}, "--stay"},
      {{"count", "--jumps", kKnight, "--avoid", "(0,0)"}, "--avoid"},
      {{"count", "--jumps", kKnight, "--to", "(1,2)"}, "--to"},
      {{"reach", "--jumps", kKnight}, "--to"},
      {{"reach", "--jumps", kKnight, "--to", "(1,2) (2,1,0)"}, "--to"},
      {{"reach", "--jumps", kKnight, "--to", "(1,2)", "--at-most", "n"}, "--at-most"},
      {{"paths", "--jumps", kKnight, "--to", "1,2,3"}, "--to"},
      {{"paths", "--jumps", "1 2", "--exactly", "-1"}, "--exactly"},
      {{"paths", "--jumps", "1 2", "--unordered", "--probability"}, "--unordered"},
      {{"gaps", "--jumps", "-3 5"}, "--jumps"},
      {{"gaps", "--jumps", kKnight}, "--jumps"},
      {{"gaps", "--jumps", "3 5", "--from", "-1"}, "--from"},
  };
  for (const auto& [arguments, option] : cases) {
    const Outcome outcome = frog(arguments);
    EXPECT_EQ(outcome.exit, 2) << outcome.output;
    EXPECT_THAT(outcome.errors, HasSubstr(option));
  }
}

TEST(FrogInput, ALimitIsNamedAndIsNeverAnAnswer) {
  const std::vector<std::pair<std::vector<std::string>, std::string>> cases = {
      {{"count", "--region", "x^2+y^2 <= 10^32"}, "rows"},
      {{"count", "--jumps", "10^20 10^20+1", "--region", "x <= 10^100"}, "pieces"},
      {{"count", "--jumps", "±1000003", "--region", "|x| <= n"}, "period"},
      {{"count", "--jumps", "±1", "--stay", "x >= 0", "--at-most", "n"}, "no walls"},
      {{"paths", "--jumps", "±1", "--to", "0", "--exactly", "10^18"}, "positions"},
      {{"paths", "--jumps", "±1", "--to", "3", "--probability"}, "may be infinite"},
      {{"gaps", "--jumps", "10^18 10^18+1 10^18+2 10^18+5"}, "100000000"},
      {{"gaps", "--jumps", "1000 1001", "--list"}, "100000"},
  };
  for (const auto& [arguments, words] : cases) {
    const Outcome outcome = frog(arguments);
    EXPECT_EQ(outcome.exit, 3) << outcome.output;
    EXPECT_THAT(outcome.errors, HasSubstr(words));
  }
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
