#include <gmock/gmock.h>

#include <string>
#include <vector>

#include "outcome.hpp"

namespace jugada::commands {
namespace {

using testing::HasSubstr;
using testing::Not;

constexpr const char* kFiveByFive = "04440\n21114\n13111\n14331\n14410\n";

/// Returns the explanation as one text, after "proof" or "computation". The flag and the opening sentence have to
/// agree.
std::string written(const std::string& grid, std::vector<std::string> words) {
  words.insert(words.begin(), "rebelde");
  words.insert(words.end(), {"-", "--explain", "--json"});
  const nlohmann::json answer = run_command(words, grid).json();
  const bool is_proof = answer.at("explanation_is_proof");
  EXPECT_NE(is_proof, answer.at("explanation").at(0).get<std::string>().starts_with("The result is exact"));
  std::string text = is_proof ? "proof" : "computation";
  for (const std::string line : answer["explanation"]) {
    text += "\n" + line;
  }
  return text;
}

auto is_a(const std::string& kind, const std::string& part) {
  return testing::AllOf(testing::StartsWith(kind), HasSubstr(part));
}

TEST(RebeldeSolution, CountsTheChangesOfAPathStepByStep) {
  EXPECT_THAT(written("20\n12", {"solve", "--changes", "2"}),
              testing::AllOf(testing::StartsWith("proof"), testing::ContainsRegex("→ disobeys +.2,1. +1\n"),
                             testing::ContainsRegex("↑ disobeys +.2,2. +2$")));
  EXPECT_THAT(written(std::string(200, '2') + "0", {"solve", "--changes", "0"}), is_a("computation", "there are 200"));
}

TEST(RebeldeSolution, GivesANoItsShortestArgument) {
  EXPECT_THAT(written(kFiveByFive, {"solve", "--changes", "10^30"}), is_a("proof", "only 22 arrows"));
  EXPECT_THAT(written(kFiveByFive, {"solve", "--changes", "21"}), is_a("proof", "at most 20"));
  EXPECT_THAT(written(kFiveByFive, {"solve", "--changes", "3", "--exit", "5,1"}), is_a("proof", "fewest changes"));
  EXPECT_THAT(written("11100\n11110\n11111", {"solve", "--changes", "5", "--exit", "5,3"}),
              is_a("proof", "all its neighbours are exits"));
  EXPECT_THAT(written("1110\n1111\n1111\n1111", {"solve", "--changes", "12"}), is_a("proof", "must be obeyed"));
  EXPECT_THAT(written("2420\n2424\n2424\n2424", {"solve", "--changes", "7"}), is_a("proof", "only an E there"));
  EXPECT_THAT(written("01\n01", {"solve", "--changes", "1"}), is_a("proof", "already an exit"));
  EXPECT_THAT(written("11\n11", {"exits", "--changes", "1"}), is_a("proof", "no exits"));
}

TEST(RebeldeSolution, CallsASearchAComputation) {
  const std::vector<std::string> words = {"rebelde", "exits", "-", "--changes", "17"};
  EXPECT_THAT(written(kFiveByFive, {"exits", "--changes", "17"}), is_a("computation", "no short argument"));
  EXPECT_THAT(run_command(words, kFiveByFive).output,
              testing::AllOf(HasSubstr("not a proof that you could hand in"), Not(HasSubstr("enough cells"))));
}

TEST(RebeldeSolution, HasNoneForAnUndecidedExit) {
  const Outcome outcome = run_command(
      {"rebelde", "solve", "-", "--changes", "17", "--timeout", "0.000000001", "--explain", "--json"}, kFiveByFive);
  EXPECT_EQ(outcome.exit, 3);
  EXPECT_TRUE(outcome.json().at("explanation").is_null());
  EXPECT_EQ(outcome.json().at("explanation_is_proof"), false);
}

TEST(RebeldeSolution, CountsByListingOnlyWhenThePathsAreFew) {
  EXPECT_THAT(written("20\n12", {"count"}), is_a("proof", "→* ↑*"));
  EXPECT_THAT(written(kFiveByFive, {"count", "--changes", "30"}), is_a("proof", "only 22 arrows"));
  EXPECT_THAT(written(kFiveByFive, {"count"}), is_a("computation", "the computer counted"));
}

}  // namespace
}  // namespace jugada::commands
