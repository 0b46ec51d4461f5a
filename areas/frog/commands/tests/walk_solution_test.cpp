// What the written solutions about walks say, and when they claim to be proofs.

#include <gmock/gmock.h>

#include "outcome.hpp"

namespace jugada::commands {
namespace {

using testing::HasSubstr;
using testing::Not;
using testing::StartsWith;

struct Solved {
  std::string text;
  bool is_proof = false;
};

Solved solved(std::vector<std::string> arguments) {
  arguments.insert(arguments.begin(), "frog");
  arguments.insert(arguments.end(), {"--explain", "--json"});
  const nlohmann::json answer = run_command(arguments).json();
  Solved found{.is_proof = answer.at("explanation_is_proof")};
  for (const nlohmann::json& line : answer.at("explanation")) {
    found.text += line.get<std::string>() + "\n";
  }
  return found;
}

void expect_proof(const std::vector<std::string>& arguments, const std::vector<std::string>& steps) {
  const Solved found = solved(arguments);
  EXPECT_TRUE(found.is_proof) << found.text;
  for (const std::string& step : steps) {
    EXPECT_THAT(found.text, HasSubstr(step));
  }
}

TEST(WalkSolutions, CountOrdersWithBinomials) {
  expect_proof({"paths", "--jumps", "(1,0) (0,1)", "--to", "(20,20)"},
               {"There are 137846528820 walks. The idea", "a = 20 and b = 20", "C(40,20) = 137846528820"});
  expect_proof({"paths", "--jumps", "(1,0) (0,1)", "--to", "(7,6)", "--avoid", "(2,2) (4,3)"},
               {"1716 − 756 − 700 + 360 = 620"});
  expect_proof({"paths", "--jumps", "(±1,0) (0,±1)", "--to", "(2,2)", "--exactly", "8"},
               {"b ≤ 2", "420 + 1120 + 420 = 1960"});
  expect_proof({"paths", "--jumps", "(a, b) -> (a + 1, b); (a, b + 1) if b < a", "--to", "(8,8)"},
               {"j − i = 1", "C(16,7) = 11440", "12870 − 11440 = 1430"});
  expect_proof({"paths", "--jumps", "0 1", "--exactly", "10", "--to", "x >= 8", "--probability"},
               {"C(10,2)·(1/2)^10 = 45/1024"});
  expect_proof({"paths", "--jumps", "(±1,0) (0,±1)", "--to", "(5,-3)", "--fewest"}, {"at least 8 jumps", "C(8,5)"});
}

TEST(WalkSolutions, ShowAWholeTable) {
  expect_proof({"paths", "--jumps", "1 2", "--to", "10"}, {"f(x) = f(x − 1) + f(x − 2)", "21   34   55   89"});
  expect_proof({"paths", "--jumps", "(1,0) (0,1) (1,1)", "--to", "(4,4)", "--avoid", "(1,1)"}, {"1   ×"});
  expect_proof({"paths", "--jumps", "±1", "--to", "2", "--at-most", "4", "--probability"}, {"1/2² + 2/2^4 = 3/8"});
  expect_proof({"paths", "--jumps", "(±1,0) (0,±1)", "--to", "(2,2)", "--at-most", "6", "--probability"},
               {"|x − 2| + |y − 2| ≤ 6 − m", "6/4^4 + 96/4^6 = 3/64"});
  expect_proof({"paths", "--jumps", "1 5 10 25", "--to", "100", "--unordered"}, {"121        242"});
  expect_proof({"expect", "--jumps", "k -> k weight k; k + 1 weight 6 - k", "--to", "6"},
               {"E = 1 + 2E/3 + (1/3)·6, so E = 9"});
}

TEST(WalkSolutions, GroupPositionsThatBehaveAlike) {
  expect_proof({"expect", "--jumps", "start (1,1,1); v -> w for w in neighbours(cube, v)", "--to", "(2,2,2)"},
               {"by their distance", "(1/3)³", "B = 1 + A/3 + 2C/3", "A = 10"});
  expect_proof({"expect", "--jumps", "start (0, 4, 8); (a, b, c) -> (a ± 1, b ± 1, c ± 1); modulo 12", "--to",
                "|{a, b, c}| < 3"},
               {"(b, c, a)", "A = 16/3"});
  expect_proof({"paths", "--jumps", "x -> x ± 1; modulo 3", "--closed", "--exactly", "100"},
               {"A(m) = (2^m + 2·(−1)^m)/3"});
  expect_proof({"paths", "--jumps", "x -> x ± 1; modulo 4", "--closed", "--exactly", "100"}, {"for m ≥ 1"});
  expect_proof({"expect", "--jumps", "±1", "--from", "30", "--to", "0 100"}, {"d = 99", "30d − 30·29 = 2100"});
}

TEST(WalkSolutions, SayWhyNoWalkGetsThere) {
  expect_proof({"paths", "--jumps", "(±1,±2) (±2,±1)", "--from", "(1,1)", "--to", "(8,8)", "--exactly", "9"},
               {"parity of x + y", "at (8,8) it is 16"});
  expect_proof({"reach", "--jumps", "start (4,5,6); (a, b, c) -> (a-1, b-1, c+2); (a-1, b+2, c-1); (a+2, b-1, c-1)",
                "--stay", "min(a, b, c) >= 0", "--to", "max(a, b, c) = 15"},
               {"(15,0,0), (0,15,0) and (0,0,15)", "multiple of 3"});
  expect_proof({"reach", "--jumps", "start bag(1..50); B -> B - P + {max(P) - min(P)} for P in subsets(B, 2)", "--to",
                "|B| = 1 and sum(B) is even"},
               {"a, b → b − a", "−2a", "1275"});
  expect_proof({"reach", "--jumps", "start (19,94); (a, b) -> (a + b, b); (a - b, b); (b, a)", "--to", "(19,95)"},
               {"greatest common divisor is always 1"});
  expect_proof({"reach", "--jumps", "start 1; x -> 2x; x - 3", "--to", "2025"}, {"2025 leaves 0"});
}

TEST(WalkSolutions, FollowSignsInversionsAndMeanChanges) {
  expect_proof(
      {"reach", "--jumps", "start (1,1,1,1,1); t -> replace(t, i, -t[i], j, -t[j]) for i in 1..5 for j in i+1..5",
       "--to", "(-1,-1,-1,-1,-1)"},
      {"signs of 2 numbers", "it is −1"});
  expect_proof({"reach", "--jumps", "start (1,2,3,4,5); t -> replace(t, i, t[i+1], i+1, t[i]) for i in 1..4", "--to",
                "(5,4,3,2,1)", "--fewest"},
               {"4 + 3 + 2 + 1 + 0 = 10", "9 jumps or fewer"});
  expect_proof({"expect", "--jumps", "(±1,0) (0,±1)", "--exactly", "30", "--value", "x^2 + y^2"},
               {"2x + 1", "0 + 30·1 = 30"});
  expect_proof({"paths", "--jumps", "(1,0) (0,1)", "--to", "x + y = 4"}, {"x + y ≤ 4", "1 + 4 + 6 + 4 + 1 = 16"});
}

TEST(WalkSolutions, ShowARouteAndWhyNoneIsShorter) {
  expect_proof({"reach", "--jumps", "start 1; n -> n + 1; 3n", "--to", "200", "--fewest"},
               {"66 → 198 → 199 → 200", "n − 1 or n/3", "8 jumps or fewer"});
  expect_proof({"reach", "--jumps", "start 1; n -> n + 1 cost 2; 2n cost 5", "--to", "12", "--cost"},
               {"2 + 2 + 5 + 5 = 14"});
}

TEST(WalkSolutions, OpenByCallingASearchAComputation) {
  for (const std::vector<std::string>& arguments : std::vector<std::vector<std::string>>{
           {"paths", "--jumps", "1 2", "--to", "100"},
           {"paths", "--jumps", "(1,0) (0,1)", "--to", "(500,500)", "--mod", "1009"},
           {"paths", "--jumps", "start (1,1); p -> q for q in neighbours(grid(4,4), p); no repeats", "--to", "(4,4)"},
           {"count", "--jumps", "start 1; x -> 2x; modulo 1019"},
           {"reach", "--jumps", "start 1; x -> 2x; modulo 1009", "--to", "11"},
           {"expect", "--jumps", "x -> x + 1; 2x; modulo 101", "--to", "100"}}) {
    const Solved found = solved(arguments);
    EXPECT_FALSE(found.is_proof) << found.text;
    EXPECT_THAT(found.text, StartsWith("The result is exact, but it comes from a computer calculation."));
    EXPECT_THAT(found.text, Not(HasSubstr("in the same way")));
  }
}

TEST(WalkSolutions, AnInvariantAnswersWhereASearchWouldNotEnd) {
  const nlohmann::json answer = run_command({"frog", "reach", "--jumps", "start 1; x -> 2x; x - 3", "--to", "2025",
                                             "--max-states", "999", "--json"})
                                    .json();
  EXPECT_EQ(answer.at("reachable"), false);
  EXPECT_EQ(answer.at("reason").at("kind"), "invariant");
}

TEST(FrogPaths, HasNoFewestJumpsWithNoWalk) {
  const nlohmann::json answer =
      run_command({"frog", "paths", "--jumps", "2", "--to", "5", "--fewest", "--mod", "7", "--json"}).json();
  EXPECT_EQ(answer["remainder"], "0");
  EXPECT_EQ(answer.at("fewest"), nullptr);
  EXPECT_FALSE(answer.contains("count"));
}

}  // namespace
}  // namespace jugada::commands
