#include <gmock/gmock.h>

#include "outcome.hpp"

namespace jugada::commands {
namespace {

using testing::HasSubstr;

TEST(GameConstants, AreWorkedOutInPositionsAndInTheNamesOfGames) {
  const auto answer = [](const char* rules, const char* position) {
    return run_command({"game", "solve", rules, position, "--let", "k=3", "--json"});
  };
  EXPECT_EQ(answer("nim", "k,500").json()["grundy"], "503");
  EXPECT_EQ(answer("nim", "[k, 7-k]").json()["grundy"], "7");
  EXPECT_EQ(answer("sub:1..k", "10").json()["grundy"], "2");
  EXPECT_EQ(answer("chomp", "2*k").json()["winning_moves"],
            run_command({"game", "solve", "chomp", "2x3", "--json"}).json()["winning_moves"]);
  EXPECT_THAT(run_command({"game", "solve", "sub:S", "9", "--let", "S=1,4"}).errors, HasSubstr("S={1, 4}"));
  EXPECT_EQ(answer("n -> n - 1", "2-k").exit, 2);
  EXPECT_EQ(run_command({"game", "count", "sub:1,2", "1..10k", "--let", "k=3", "--json"}).json()["losing"], "10");
}

TEST(GameRules, CountTheItemsOfASet) {
  EXPECT_EQ(run_command({"game", "count", "S -> S - {k} for k in S", "subsets(1..3)", "--json"}).json()["losing"], "4");
}

TEST(GameRules, WarnOfAnEndingThatANegativeNumberHides) {
  const std::string rule = "n -> n - k for k in 2..3; win if n <= 0";
  EXPECT_THAT(run_command({"game", "solve", rule, "1"}).errors, HasSubstr("allow negatives"));
  EXPECT_THAT(run_command({"game", "count", rule, "1..9"}).errors, HasSubstr("allow negatives"));
  EXPECT_EQ(run_command({"game", "solve", rule + "; allow negatives", "1"}).errors, "");
  EXPECT_EQ(run_command({"game", "solve", "n -> n - 2; win if n = 0", "5"}).errors, "");
}

TEST(GameRules, HintAtTheScoreOfTheWholeGame) {
  const Outcome outcome = run_command(
      {"game", "play", "players A, B; start 5; n -> n - 1 score 1; n - 2 score 3", "--first", "engine"}, "?\n");
  EXPECT_THAT(outcome.output, HasSubstr("what A scores less what B scores is 1. Unless your rival slips, you lose."));
}

TEST(GameRules, ArePlayedByTheNumberOfAMoveOrByWhatItLeaves) {
  const nlohmann::json by_number =
      run_command({"game", "play", "start {1, 2}; S -> S - {k} for k in S score k again", "--json"}, "9\n1\n1\n")
          .json();
  EXPECT_EQ(by_number["rejected"], 1);
  EXPECT_EQ(by_number["moves"][1]["by"], "human");
  EXPECT_EQ(by_number["winner"], "human");
  const nlohmann::json typed =
      run_command({"game", "play", "n -> n + 1; n + 2; draw if n >= 2", "0", "--json"}, "5\n2\n").json();
  EXPECT_EQ(typed["rejected"], 1);
  EXPECT_EQ(typed["winner"], "draw");
}

}  // namespace
}  // namespace jugada::commands
