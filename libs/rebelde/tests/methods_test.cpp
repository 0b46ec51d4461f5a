#include <gtest/gtest.h>

#include "bounds.hpp"
#include "brute_force.hpp"
#include "detours.hpp"
#include "search.hpp"

namespace jugada::rebelde {
namespace {

/// Calls `check(sample, exit, changes)` for every question about the small mazes whose start is no exit.
template <typename Check>
void for_each_question(Check check) {
  for (const Sample& sample : small_samples()) {
    for (const Cell exit : sample.maze.is_exit(kStart) ? Path() : sample.maze.exits()) {
      for (std::int64_t changes = 0; changes <= sample.too_many() && !testing::Test::HasFailure(); ++changes) {
        SCOPED_TRACE(testing::Message() << sample.grid << "exit " << exit.x << "," << exit.y << ", N = " << changes);
        check(sample, exit, changes);
      }
    }
  }
}

TEST(Bounds, ClaimOnlyWhatIsTrue) {
  Budget budget;
  std::map<Proof::Kind, int> seen;
  for_each_question([&](const Sample& sample, Cell exit, std::int64_t changes) {
    const auto& counts = sample.paths.at(exit);
    const std::optional<Proof> proof = Bounds(sample.maze, budget).refute(exit, changes);
    ASSERT_EQ(proof && proof->kind == Proof::Kind::unreachable, counts.empty());
    if (counts.empty()) {
      return;
    }
    ASSERT_EQ(proof && proof->kind == Proof::Kind::below_minimum, changes < counts.begin()->first);
    if (proof) {
      ++seen[proof->kind];
      EXPECT_FALSE(sample.has_path(exit, changes));
      EXPECT_TRUE(proof->kind != Proof::Kind::below_minimum || proof->number == counts.begin()->first);
      EXPECT_TRUE(proof->kind != Proof::Kind::above_bound || proof->number >= counts.rbegin()->first);
    }
  });
  EXPECT_GT(seen[Proof::Kind::parity], 0);
  EXPECT_GT(seen[Proof::Kind::above_bound], 0);
}

TEST(Detours, FindMostPathsAndNoFalseOne) {
  Budget budget;
  int possible = 0;
  int found = 0;
  for_each_question([&](const Sample& sample, Cell exit, std::int64_t changes) {
    if (sample.paths.at(exit).empty()) {
      return;
    }
    const Attempt attempt =
        bend_path(sample.maze, Bounds(sample.maze, budget).cheapest_path(exit), changes, 999, budget);
    EXPECT_TRUE(sample.has_path(exit, attempt.nearest));
    possible += sample.has_path(exit, changes) ? 1 : 0;
    if (attempt.path) {
      ++found;
      EXPECT_EQ(changes_by_the_rules(sample.maze, *attempt.path, exit), changes);
    }
  });
  EXPECT_GT(2 * found, possible);
}

TEST(Search, DecidesEveryQuestion) {
  Budget budget;
  for_each_question([&](const Sample& sample, Cell exit, std::int64_t changes) {
    const SearchResult result = search(sample.maze, exit, changes, 1'000'000'000, budget);
    ASSERT_TRUE(result.is_complete);
    ASSERT_EQ(result.path.has_value(), sample.has_path(exit, changes));
    EXPECT_TRUE(!result.path || changes_by_the_rules(sample.maze, *result.path, exit) == changes);
  });
}

}  // namespace
}  // namespace jugada::rebelde
