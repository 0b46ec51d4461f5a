#include <gmock/gmock.h>

#include "outcome.hpp"

namespace jugada::commands {
namespace {

using nlohmann::json;
using testing::HasSubstr;
using testing::Not;

TEST(NimCommand, AnswersInJson) {
  EXPECT_EQ(run_command({"nim", "3", "4", "5", "--json"}).json(), json::parse(R"({
    "first_player_wins": true, "nim_sum": "2", "column_sums": [2, 1, 2], "reason": "nim_sum",
    "winning_moves": [{"heap": 1, "take": "2", "leave": "1"}]})"));
  EXPECT_EQ(run_command({"nim", "2", "2", "--json"}).json()["winning_moves"], json::array());
}

TEST(NimCommand, ExplainsWithBinaryColumns) {
  const json answer = run_command({"nim", "1", "2", "3", "4", "5", "--explain", "--lang", "es", "--json"}).json();
  EXPECT_EQ(answer["explanation_is_proof"], true);
  const auto lines = answer["explanation"].get<std::vector<std::string>>();
  EXPECT_THAT(lines.front(), HasSubstr("Gana quien empieza: retira 1 ficha de la fila 1"));
  EXPECT_THAT(lines, testing::IsSupersetOf({"fila 1:  1   0 0 1", "fila 5:  5   1 0 1", "suma*:       2 2 3"}));
  EXPECT_THAT(lines.back(), HasSubstr("No Fatal. La tercera columna suma 3, que es impar. Tu jugada deja 0 2 3 4 5"));
}

TEST(NimCommand, CountsTheOnesInMisereWithFewBigRows) {
  const std::string text = run_command({"nim", "1", "1", "1", "4", "--misere", "--explain"}).output;
  EXPECT_THAT(text, HasSubstr("take 4 tokens from row 4.\n\nYour rival gets 3 rows of one token"));
  EXPECT_THAT(text, Not(HasSubstr("column")));
  EXPECT_THAT(run_command({"nim", "1", "1", "1", "--misere", "--explain"}).output,
              HasSubstr("The winner is the second player"));
}

TEST(NimCommand, ShowsAFewColumnsOfAWideTable) {
  const std::string text = run_command({"nim", "2^80+2^40", "2^80", "1", "--explain"}).output;
  EXPECT_THAT(text, HasSubstr("Of the 81 columns only 38 to 44 are shown"));
  EXPECT_THAT(text, HasSubstr("0 0 0 1 0 0 0\n"));
  EXPECT_THAT(text, HasSubstr("not a proof"));
}

TEST(NimCommand, ALongNumberKeepsBothEndsAndItsLength) {
  EXPECT_THAT(run_command({"nim", "10^60+7", "1"}).output, HasSubstr("100000000000…[37]…000000000007"));
}

TEST(NimCommand, ReadsRowsHoweverTheyAreSeparated) {
  const std::string clean = run_command({"nim", "3", "4", "1000"}).output;
  EXPECT_EQ(run_command({"nim", "3, 4,1e3"}).output, clean);
  EXPECT_EQ(run_command({"nim", "3", "-"},
                        "\xEF\xBB\xBF"
                        "4\r\n\r\n1_000\r\n")
                .output,
            clean);
}

TEST(NimCommand, RefusesABadRowAndPointsAtIt) {
  for (const auto& [row, cause] : {std::pair{"-1", "negative"},
                                   {"1.5", "whole number"},
                                   {"1,000,000", "write “1000000”"},
                                   {"tres", "not a number"}}) {
    const Outcome outcome = run_command({"nim", "2", row});
    EXPECT_EQ(outcome.exit, 2) << row;
    EXPECT_THAT(outcome.errors, testing::AllOf(HasSubstr(cause), HasSubstr("^")));
  }
  EXPECT_THAT(run_command({"nim", "-"}, "1\n2 x\n").errors, HasSubstr("<stdin>:2:"));
  EXPECT_EQ(run_command({"nim", "-"}, "\n").exit, 2);
  EXPECT_EQ(run_command({"nim", "10^100000"}).exit, 3);
}

TEST(NimPlay, TheHumanWinsWithTheRightMoves) {
  EXPECT_EQ(run_command({"nim", "play", "2", "3", "--json"}, "2 1\r\n2 1\n2 1\nleft over\n").json(), json::parse(R"({
    "moves": [{"by": "human", "heap": 2, "take": "1"}, {"by": "engine", "heap": 1, "take": "1"},
              {"by": "human", "heap": 2, "take": "1"}, {"by": "engine", "heap": 1, "take": "1"},
              {"by": "human", "heap": 2, "take": "1"}],
    "rejected": 0, "finished": true, "winner": "human"})"));
}

TEST(NimPlay, TheLastTokenLosesInMisere) {
  EXPECT_EQ(run_command({"nim", "play", "3", "--misere", "--json"}, "1 3\n").json()["winner"], "engine");
  EXPECT_EQ(run_command({"nim", "play", "3", "--misere", "--json"}, "1 2\n").json()["winner"], "human");
}

TEST(NimPlay, AnIllegalLineGetsItsReasonAndAHintIsFree) {
  const Outcome outcome = run_command({"nim", "play", "0", "3", "--json"}, "1 1\n2 4\n2 0\n3 1\nhola\n\n?\n");
  EXPECT_EQ(outcome.json(), json::parse(R"({"moves": [], "rejected": 5, "finished": false, "winner": null})"));
  for (const char* reason : {"already empty", "only 3 tokens", "at least one", "no row 3", "two numbers",
                             "You can win: take 3 tokens from row 2."}) {
    EXPECT_THAT(outcome.errors, HasSubstr(reason));
  }
}

TEST(NimPlay, ShowsABoardOfManyRows) {
  std::vector<std::string> arguments(42, "7");
  arguments[0] = "nim";
  arguments[1] = "play";
  EXPECT_THAT(run_command(arguments).output, HasSubstr("row 40:"));
}

}  // namespace
}  // namespace jugada::commands
