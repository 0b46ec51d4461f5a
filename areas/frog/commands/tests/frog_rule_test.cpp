#include <gmock/gmock.h>

#include "outcome.hpp"

namespace jugada::commands {
namespace {

/// Returns one key of each row of the table.
std::string column(const char* key, std::vector<std::string> arguments) {
  arguments.insert(arguments.begin(), {"frog", "--json"});
  const nlohmann::json answer = run_command(arguments).json();
  std::string values;
  for (const nlohmann::json& row : answer.value("table", nlohmann::json::array({answer}))) {
    values += row.value(key, "none") + " ";
  }
  return values;
}

TEST(FrogConstants, MeanInAListWhatTheyMeanInARule) {
  for (const char* const jumps : {"1 -1", "x -> x ± 1", "x -> x ± 1; stop if x = 99"}) {
    EXPECT_EQ(column("count", {"paths", "--jumps", jumps, "--exactly", "4", "--to", "2-n", "--let", "n=0..6"}),
              "4 0 6 0 4 0 1 ");
    EXPECT_EQ(
        column("count", {"paths", "--jumps", jumps, "--exactly", "2", "--from", "1-n", "--to", "0", "--let", "n=3"}),
        "1 ");
  }
  EXPECT_EQ(column("count", {"paths", "--jumps", "1 1-n", "--exactly", "3", "--to", "0", "--let", "n=3"}), "3 ");
  EXPECT_EQ(column("count", {"paths", "--jumps", "1 -n", "--exactly", "3", "--to", "0", "--let", "n=2"}), "3 ");
  EXPECT_EQ(column("count", {"paths", "--jumps", "(1,0) (0,1)", "--to", "n,n", "--let", "n=1..3"}), "2 6 20 ");
  EXPECT_EQ(column("count", {"count", "--jumps", "1", "--region", "x <= 2 n", "--let", "n=100"}), "201 ");
  EXPECT_EQ(column("count", {"count", "--jumps", "(1,0) (0,1)", "--region", "nx + y <= 6", "--let", "n=2"}), "16 ");
  EXPECT_EQ(column("count", {"count", "--region", "x^n <= 16, x >= -n", "--let", "n=2"}), "7 ");
  EXPECT_EQ(run_command({"frog", "paths", "--jumps", "1 2", "--to", "x = 5", "--let", "x=3"}).exit, 2);
  EXPECT_EQ(run_command({"frog", "count", "--jumps", "1", "--region", "x <= 12/2n", "--let", "n=3"}).exit, 2);
}

TEST(FrogRules, WarnOfWhatMayBeASlip) {
  const auto errors = [](const char* command, const char* jumps) {
    return run_command({"frog", command, "--jumps", jumps, "--to", "7"}).errors;
  };
  EXPECT_THAT(errors("expect", "x -> x + 1 if x < 3"), testing::HasSubstr("no walk gets to the target"));
  EXPECT_THAT(errors("paths", "x -> x + 1 if x < 7; 2x if 0 < x < 7"), testing::HasSubstr("from 1, two moves"));
  EXPECT_THAT(errors("reach", "x -> 2x if x > 0"), testing::HasSubstr("no move from the start, 0"));
  EXPECT_THAT(errors("reach", "(x, y) -> (xy, y)"), testing::HasSubstr("write x*y"));
  EXPECT_EQ(errors("expect", "x -> x + 1"), "");
}

TEST(FrogRules, SayNoToARegionThatInfinitelyManyPointsMiss) {
  EXPECT_EQ(run_command({"frog", "reach", "--jumps", "(x,y) -> (x ± 1, y ± 1)", "--to", "x + y = 5", "--json"})
                .json()["reachable"],
            false);
  EXPECT_EQ(run_command({"frog", "reach", "--jumps", "±2", "--to", "1 3", "--json"}).json()["reason"]["reasons"].size(),
            2U);
  EXPECT_EQ(column("fewest", {"reach", "--jumps", "±2", "--to", "-8 3 4", "--fewest"}), "2 ");
}

}  // namespace
}  // namespace jugada::commands
