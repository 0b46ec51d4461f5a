#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "outcome.hpp"

namespace jugada::commands {
namespace {

using nlohmann::json;
using testing::AllOf;
using testing::HasSubstr;
using testing::Not;
using testing::StartsWith;

using Words = std::vector<std::string>;

json game_answer(Words words) {
  words.insert(words.begin(), "game");
  words.emplace_back("--json");
  return run_command(words).json();
}

/// Returns the explanation, after "PROOF" or "NO PROOF".
std::string solution_of(Words words, const char* command = "solve") {
  words.insert(words.begin(), {command, "--explain"});
  const json answer = game_answer(words);
  std::string text = answer["explanation_is_proof"] == true ? "PROOF" : "NO PROOF";
  for (const json& line : answer["explanation"]) {
    text += "\n" + line.get<std::string>();
  }
  return text;
}

auto is_a_proof_with(const std::string& opening, const std::string& step) {
  return AllOf(StartsWith("PROOF\nThe winner is " + opening), HasSubstr(step));
}

auto is_a_computation_with(const std::string& fact) {
  return AllOf(StartsWith("NO PROOF\nThe result is exact, but"), HasSubstr(fact));
}

TEST(GameSolutions, NeverRestateAMoveWithoutItsConditions) {
  for (const char* rule : {"n -> d for d in divisors(n) if d < n", "n -> n - d for d in divisors(n)"}) {
    EXPECT_THAT(solution_of({rule}, "pattern"), AllOf(Not(HasSubstr("from 1 to n")), Not(HasSubstr("between"))));
  }
  EXPECT_THAT(solution_of({"n -> n - d for d in digits(n, 7) if d > 0", "35"}),
              is_a_proof_with("the second player", "written in base 7"));
}

TEST(GameSolutions, OfOneHeapGiveTheStrategyInItsOwnNumbers) {
  EXPECT_THAT(solution_of({"sub:1..3", "19"}), is_a_proof_with("the first player: take 3 tokens", "16, 12, 8, 4, 0"));
  EXPECT_THAT(solution_of({"sub:2,3", "100", "--misere"}),
              is_a_proof_with("the first player: take 2 tokens", "with remainder 4, take 2"));
  EXPECT_THAT(solution_of({"n -> n - k for k in 1..n if k is power of 2", "999"}),
              is_a_proof_with("the second player", "remainders 1, 2, 1, …"));
  EXPECT_THAT(solution_of({"n -> n + k for k in 1..3; lose if n >= 21", "0"}),
              is_a_proof_with("the second player", "21, 17, 13, 9, 5, 1"));
  EXPECT_THAT(solution_of({"n -> n - k for k in 1..n/2", "40"}),
              is_a_proof_with("the first player: take 9 tokens", "1, 3, 7, 15, 31, …"));
  EXPECT_THAT(solution_of({"n -> n - k for k in 1..n/3", "100"}),
              is_a_proof_with("the first player: take 8 tokens", "2n ≤ 3m"));
  EXPECT_THAT(solution_of({"n -> n + k for k in 1..n - 1 if n + k <= 1000", "2"}),
              is_a_proof_with("the first player: go from 2 to 3", "3, 7, 15, 31, 62, 125, 250, 500, 1000"));
  EXPECT_THAT(solution_of({"n -> n - k for k in 1..n if k = 1 or k is prime", "50"}),
              is_a_proof_with("the first player: take 2", "no prime is a multiple of 4"));
  EXPECT_THAT(solution_of({"n -> n*k if n < 1000 for k in 2..9", "1"}),
              is_a_proof_with("the first player: go from 1 to 4", "only numbers from 112 to 999"));
  EXPECT_THAT(solution_of({"n -> n/d for d in {2, 3, 6} if d | n", "864"}),
              is_a_proof_with("the first player", "144, which gives (4, 2)"));
  EXPECT_THAT(solution_of({"players A, B; n -> A: n - 2; n - 4; n if n = 1; B: n - 1; n - 3", "2013"}),
              is_a_proof_with("B", "always leave A a position where n has remainder 0, 1 or 3"));
}

TEST(GameSolutions, KeepALettersValueAcrossARow) {
  EXPECT_THAT(solution_of({"n -> n - k for k in 1..3; lose if n = 7", "20"}), HasSubstr("4k − 1; 4k − 2; 4k − 3"));
  EXPECT_THAT(solution_of({"(a, b) -> (a - 2, b + 1); (a, b - 1)"}, "pattern"),
              HasSubstr("(i − 2, 2j + 1); (i, 2j − 1)"));
}

TEST(GameSolutions, OfSeveralNumbersUseParityBalanceOrPairs) {
  EXPECT_THAT(
      solution_of({"(a, b) -> (a - 1, b); (a, b - 1); (a - 1, b - 1); (a - 1, b + 1); (a + 1, b - 1)", "26", "25"}),
      is_a_proof_with("the first player: go from (26, 25) to (26, 24)", "your rival never raises it"));
  EXPECT_THAT(solution_of({"(a, b) -> (a + k, b) for k in 1..8 - a; (a, b + k) for k in 1..8 - b", "1", "1"}),
              is_a_proof_with("the second player: always leave a = b", "with k = a − b"));
  EXPECT_THAT(solution_of({"wythoff", "12", "17"}), is_a_proof_with("the first player", "(4, 7), (6, 10), (8, 13)"));
  EXPECT_THAT(
      solution_of({"(a, b, c) -> (a - k, b, c) for k in 1..a; (a, b - k, c) for k in 1..b; (a, b, c - k) for k in 1..c",
                   "1", "2", "3"}),
      is_a_proof_with("the second player", "leftmost odd column"));
}

TEST(GameSolutions, OfSumsUseAMirrorValuesOrTheLength) {
  EXPECT_THAT(solution_of({"kayles", "10^18"}),
              is_a_proof_with("the first player", "[499999999999999999, 499999999999999999]"));
  EXPECT_THAT(solution_of({"sub:1..3", "10", "15", "22"}),
              is_a_proof_with("the first player", "with the values 1, 3 and 2"));
  EXPECT_THAT(solution_of({"sub:1,3,4", "100", "200"}),
              is_a_proof_with("the first player", "the values repeat every 7"));
  EXPECT_THAT(solution_of({"(a, b) -> [(k, b), (a - k, b)] for k in 1..a - 1; [(a, k), (a, b - k)] for k in 1..b - 1",
                           "6", "8"}),
              is_a_proof_with("the first player", "48 − 1 = 47"));
  EXPECT_THAT(solution_of({"kayles", "4", "--misere"}),
              is_a_proof_with("the second player", "if they leave 3, you leave 1"));
  EXPECT_THAT(solution_of({"chomp", "4x4"}), is_a_proof_with("the first player", "3 squares"));
  EXPECT_THAT(solution_of({"chomp", "4x7"}), is_a_proof_with("the first player", "steal"));
}

TEST(GameSolutions, SayWhenTheyRestOnAComputation) {
  EXPECT_THAT(solution_of({"kayles", "10^18", "2"}), is_a_computation_with("is worth the same as 76"));
  EXPECT_THAT(solution_of({"wythoff", "1000", "2000"}), is_a_computation_with("(1000, 618), which is the Fatal pair"));
  EXPECT_THAT(solution_of({"fibonacci", "1000"}), is_a_computation_with("987, whose smallest term is 987"));
  EXPECT_THAT(solution_of({"moore:2", "1000", "1000", "1000"}), is_a_computation_with("a multiple of 3"));
  EXPECT_THAT(solution_of({"sub:1,4,100", "10^30"}), is_a_computation_with("The computer checked, for every heap"));
  EXPECT_THAT(solution_of({"n -> n/2; n-1", "2"}), is_a_computation_with("for ever: 2 → 1 → 0 → 0."));
  EXPECT_THAT(solution_of({"n -> n - 1 score 1; n - 2", "3"}), is_a_computation_with("With best play"));
  EXPECT_THAT(solution_of({"n -> n - d for d in divisors(n) if 1 < d < n"}, "pattern"),
              StartsWith("NO PROOF\nConjecture: it holds up to"));
}

TEST(GamePattern, HasATheoremWhereNoTestDescribesTheHeaps) {
  const json third = game_answer({"pattern", "n -> n - k for k in 1..n/3"});
  EXPECT_EQ(third["pattern"], json::parse(R"({"status": "none"})"));
  EXPECT_EQ(third["theorem"]["next"], "3*n/2 + 1");
  EXPECT_EQ(game_answer({"pattern", "n -> n - k for k in 1..(n - 20)/3"})["theorem"]["first"][0], "22");
  EXPECT_EQ(game_answer({"solve", "n -> n - k for k in 1..n/3", "10^30"})["winning_move_count"], "1");
}

TEST(GamePattern, SpeaksOfEachPlayer) {
  const json pattern =
      game_answer({"pattern", "players A, B; n -> A: n - 2; n - 4; n if n = 1; B: n - 1; n - 3"})["pattern"];
  EXPECT_EQ(pattern["losing"], "n % 5 in {0, 1, 3}");
  EXPECT_EQ(pattern["second_player"]["losing"], "n % 5 = 0");
}

TEST(GamePattern, RefusesAHeapOrAMoveOutsideWhere) {
  EXPECT_THAT(run_command({"game", "pattern", "sub:1,2", "--where", "n >= 1"}).errors, HasSubstr("a move from 1 to 0"));
  EXPECT_THAT(run_command({"juego", "resuelve", "n -> n/2 if 2 | n", "0", "--donde", "n >= 1"}).errors,
              HasSubstr("The heap 0 does not pass"));
}

TEST(GamePattern, ReplacesAPeriodThatItContradicts) {
  EXPECT_THAT(run_command({"game", "sequence", "n -> n - 1; n - 2; n - 3 if n >= 10^6", "--summary"}).output,
              AllOf(HasSubstr("n ≥ 1000003"), Not(HasSubstr("period"))));
}

}  // namespace
}  // namespace jugada::commands
