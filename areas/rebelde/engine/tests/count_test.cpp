#include "jugada/rebelde/count.hpp"

#include <gtest/gtest.h>

#include "brute_force.hpp"
#include "jugada/core/error.hpp"
#include "jugada/core/text.hpp"

namespace jugada::rebelde {
namespace {

void expect_counts(const Count& count, const Sample& sample, std::optional<std::int64_t> only) {
  SCOPED_TRACE(testing::Message() << sample.grid << "N = " << only.value_or(-1));
  Tally all;
  ASSERT_EQ(count.by_exit.size(), sample.paths.size());
  for (const auto& [exit, paths] : count.by_exit) {
    Tally expected;
    for (const auto& [changes, number] : sample.paths.at(exit)) {
      for (Tally* tally : {&expected, &all}) {
        if (changes == only.value_or(changes)) {
          tally->total += to_int(static_cast<std::int64_t>(number));
          tally->by_changes[changes] += to_int(static_cast<std::int64_t>(number));
        }
      }
    }
    EXPECT_EQ(paths.total, expected.total);
    EXPECT_EQ(paths.by_changes, expected.by_changes);
  }
  EXPECT_EQ(count.paths.total, all.total);
  EXPECT_EQ(count.paths.by_changes, all.by_changes);
}

TEST(Count, AgreesWithBruteForceForEveryN) {
  Budget budget;
  for (const Sample& sample : small_samples()) {
    expect_counts(count_paths(sample.maze, std::nullopt, budget), sample, std::nullopt);
    for (std::int64_t changes = 0; changes <= sample.too_many() && !HasFailure(); ++changes) {
      expect_counts(count_paths(sample.maze, changes, budget), sample, changes);
    }
  }
}

TEST(Count, GoesPathByPathWhenTheDiagramDoesNotFit) {
  Budget no_memory({}, 0);
  for (const Sample& sample : small_samples()) {
    for (std::int64_t changes = 0; changes <= sample.too_many() && !HasFailure(); changes += 2) {
      expect_counts(count_paths(sample.maze, changes, no_memory), sample, changes);
    }
  }
}

// In two rows, a path between far corners crosses over in any odd set of columns. With k crossings, and the arrows all
// east, it makes k changes. So the counts are binomials, here of up to 295 bits.
TEST(Count, IsExactPastEveryMachineWord) {
  constexpr std::uint32_t kLength = 300;
  Budget budget;
  const Count count =
      count_paths(parse_grid(repeat("2", kLength - 1) + "0\n" + repeat("2", kLength)), std::nullopt, budget);
  std::map<std::int64_t, Int> binomials;
  for (std::uint32_t crossings = 1; crossings <= kLength; crossings += 2) {
    mpz_bin_uiui(binomials[crossings].get_mpz_t(), kLength, crossings);
  }
  EXPECT_EQ(count.paths.by_changes, binomials);
  EXPECT_EQ(count.paths.total, Int(1) << (kLength - 1));
}

TEST(Count, RefusesWhatCannotFitBeforeItCounts) {
  for (const auto& [width, height] : {std::pair{14, 14}, {11, 100}, {8, 1000}, {100, 100}}) {
    Budget budget;
    const Maze maze = parse_grid(repeat("1", width - 1) + "0\n" + repeat(repeat("1", width) + "\n", height - 1));
    EXPECT_THROW(count_paths(maze, std::nullopt, budget), LimitReached) << width << " x " << height;
    EXPECT_LT(budget.spent(), 10 * maze.size());
  }
}

}  // namespace
}  // namespace jugada::rebelde
