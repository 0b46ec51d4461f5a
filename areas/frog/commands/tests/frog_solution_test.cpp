#include <gmock/gmock.h>

#include "outcome.hpp"

namespace jugada::commands {
namespace {

struct WrittenSolution {
  std::vector<std::string> arguments;
  std::string step;
};

constexpr const char* kKnightJumps = "(±1,±2) (±2,±1)";
constexpr const char* kUnitSteps = "(±1,0) (0,±1)";
constexpr const char* kChessboard = "1 <= x, y <= 8";

void expect_solutions(const std::vector<WrittenSolution>& solutions, bool is_proof) {
  for (auto [arguments, step] : solutions) {
    arguments.insert(arguments.begin(), "frog");
    arguments.insert(arguments.end(), {"--explain", "--json"});
    const nlohmann::json answer = run_command(arguments).json();
    const std::string text = answer["explanation"].dump();
    EXPECT_EQ(answer["explanation_is_proof"], is_proof) << text;
    EXPECT_THAT(text, testing::HasSubstr(step));
    EXPECT_NE(text.find("computer") != std::string::npos, is_proof) << text;
  }
}

TEST(FrogSolution, ProvesACount) {
  expect_solutions(
      {
          {{"count", "--jumps", kUnitSteps, "--exactly", "n"}, "(n + 1)² = n² + 2n + 1"},
          {{"count", "--jumps", kUnitSteps, "--at-most", "10"}, "11² + 10² = 221"},
          {{"count", "--jumps", "(1,0) (0,1) (-1,-1)", "--exactly", "10"}, "C(12,2) = 66"},
          {{"count", "--jumps", "4 10 19", "--exactly", "94"}, "95 + 94 + 93 + 92 + 91 = 465"},
          {{"count", "--jumps", "(±1,±1)", "--region", "0 <= x, y <= 100"}, "51·51 + 50·50 = 5101"},
          {{"count", "--jumps", "(±1,±1)", "--region", "|x| + |y| <= 15"}, "so also x − y is even"},
          {{"count", "--jumps", "(1,2) (2,1)", "--region", "x + y <= 30"}, "11·(11 + 1)/2 = 66"},
          {{"count", "--jumps", "4 7", "--region", "x <= 100"}, "26 + 20 + 22 + 24 = 92"},
          {{"count", "--region", "x^2 + y^2 <= 10"}, "3 + 5 + 7 + 7 + 7 + 5 + 3 = 37"},
          {{"count", "--jumps", kKnightJumps, "--from", "1,1", "--stay", kChessboard, "--exactly", "1000"},
           "only be on one with an even number"},
          {{"count", "--jumps", kKnightJumps, "--from", "1,1", "--stay", "1 <= x, y <= 3"}, "never leaves the table"},
      },
      true);
}

TEST(FrogSolution, ProvesWhyNot) {
  expect_solutions(
      {
          {{"reach", "--jumps", kKnightJumps, "--from", "1,1", "--to", "8,8", "--exactly", "2009", "--stay",
            kChessboard},
           "after 2009 jumps, an odd number, it is on a white point. But (8,8) is black."},
          {{"reach", "--jumps", "(2,-1,-1) (-1,2,-1) (-1,-1,2)", "--from", "13,15,17", "--to",
            "(45,0,0) (0,45,0) (0,0,45)"},
           "which leave remainders 0, 0 and 0"},
          {{"reach", "--jumps", "(1,0) (0,1) (-1,-1)", "--to", "0,0", "--exactly", "100"},
           "remainder as 100, which is 1"},
          {{"reach", "--jumps", "31 47", "--to", "1379"}, "47·30 = 1410 is already too much"},
          {{"reach", "--jumps", "4 10 19", "--to", "385", "--exactly", "94"}, "9 is no multiple of 6"},
          {{"reach", "--jumps", "(1,0) (1,2) (1,3)", "--to", "1000,1"}, "the least rise, 2, is too much"},
      },
      true);
}

TEST(FrogSolution, ProvesTheFewestJumps) {
  expect_solutions(
      {
          {{"reach", "--jumps", kKnightJumps, "--from", "1,1", "--to", "8,8", "--fewest", "--stay", kChessboard},
           "from 5 on is 6"},
          {{"reach", "--jumps", kKnightJumps, "--from", "1,1", "--to", "2,2", "--fewest", "--stay", kChessboard},
           "the frog can be at (2,3) or (3,2)"},
          {{"reach", "--jumps", "1 4 6", "--to", "2025", "--fewest"}, "needs a total drop of 3"},
          {{"reach", "--jumps", "(1,0) (0,1) (2,0) (0,2)", "--to", "51,49", "--fewest"}, "only use (2,0) or (0,2)"},
          {{"reach", "--jumps", "7 -9", "--to", "1", "--fewest"}, "n ≡ 7 (mod 16)"},
          {{"reach", "--jumps", "1 5 10 25", "--to", "99", "--fewest"}, "the only way is 4·1 + 2·10 + 3·25"},
          {{"reach", "--jumps", "±1 ±3", "--from", "-2", "--to", "19 -40", "--fewest"}, "Take the target −40."},
      },
      true);
}

TEST(FrogSolution, ProvesTheGaps) {
  expect_solutions(
      {
          {{"gaps", "--jumps", "6 9 20"}, "58 ≥ 40"},
          {{"gaps", "--jumps", "31 47"}, "(47 − 1)·465/31 = 690"},
          {{"gaps", "--jumps", "6 10"}, "1, 3, 5, …"},
          {{"gaps", "--jumps", "3 5", "--from", "2"}, "7 + 2 = 9"},
      },
      true);
}

TEST(FrogSolution, ASearchOrAFormulaWithNoDerivationSaysSo) {
  expect_solutions(
      {
          {{"count", "--jumps", kKnightJumps, "--at-most", "n"}, "no short derivation"},
          {{"count", "--jumps", kKnightJumps, "--exactly", "4"}, "points of one colour"},
          {{"count", "--jumps", "(7,2) (2,7) (5,10) (10,5)", "--region", "x + y <= 60"}, "The computer searched"},
          {{"count", "--region", "x^2 + xy + y^2 <= 7"}, "31 points"},
          {{"count", "--region", "x^2 + y^2 <= 10^4"}, "31417"},
          {{"reach", "--jumps", "x^2 + y^2 = 97", "--to", "19,0", "--stay", "0 <= x <= 19, 0 <= y <= 11"},
           "shut in 60 points"},
          {{"reach", "--jumps", "±1", "--to", "500", "--stay", "x >= 0"}, "500 jumps"},
          {{"gaps", "--jumps", "101 103 107"}, "3·103 = 2·101 + 107"},
      },
      false);
}

TEST(FrogSolution, AProofGivesItsAnswerOnce) {
  const std::string text = run_command({"frog", "gaps", "--jumps", "3 5", "--explain"}).output;
  EXPECT_THAT(text, testing::HasSubstr("\n\nThere are 4 amounts"));
  EXPECT_EQ(text.find("There are 4 amounts"), text.rfind("There are 4 amounts"));
}

}  // namespace
}  // namespace jugada::commands
