#include "jugada/rebelde/solve.hpp"

#include <gmock/gmock.h>

#include "brute_force.hpp"
#include "jugada/rebelde/count.hpp"
#include "jugada/rebelde/generate.hpp"

namespace jugada::rebelde {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

TEST(Solve, AgreesWithBruteForceForEveryN) {
  Budget budget;
  for (const Sample& sample : small_samples()) {
    const std::vector<Cell> exits = sample.maze.exits();
    for (std::int64_t changes = 0; changes <= sample.too_many(); ++changes) {
      SCOPED_TRACE(testing::Message() << sample.grid << "N = " << changes);
      std::vector<Cell> valid = exits;
      std::erase_if(valid, [&](Cell exit) { return !sample.has_path(exit, changes); });

      const Answer all = solve(sample.maze, changes, exits, Goal::every_exit, budget);
      ASSERT_EQ(all.paths.size(), valid.size());
      ASSERT_EQ(all.proofs.size(), exits.size() - valid.size());
      for (std::size_t index = 0; index < valid.size(); ++index) {
        ASSERT_EQ(changes_by_the_rules(sample.maze, all.paths[index], valid[index]), changes);
      }
      verify(sample.maze, changes, exits, Goal::every_exit, all);

      const Answer one = solve(sample.maze, changes, exits, Goal::one_exit, budget);
      ASSERT_EQ(one.paths.size(), valid.empty() ? 0 : 1);
      verify(sample.maze, changes, exits, Goal::one_exit, one);
    }
  }
}

// These are past brute force, and large enough that each complete method gets its turn.
TEST(Solve, AgreesWithTheCountsOfLargerMazes) {
  Budget budget;
  Random random(6);
  std::map<Proof::Kind, int> seen;
  for (const Recipe& recipe : {Recipe{7, 7, 2},
                               {6, 9, 3},
                               {4, 25, 2},
                               {16, 5, 7},
                               {7, 7, 1, Style::north},
                               {7, 6, 2, Style::pairs},
                               {9, 9, 14}}) {
    const Maze maze = generate_maze(recipe, random);
    const Count count = count_paths(maze, std::nullopt, budget);
    for (std::int64_t changes = 0; changes <= std::ssize(maze); ++changes) {
      std::vector<Cell> valid;
      for (const auto& [exit, paths] : count.by_exit) {
        valid.insert(valid.end(), paths.by_changes.count(changes), exit);
      }
      const Answer answer = solve(maze, changes, maze.exits(), Goal::every_exit, budget);
      verify(maze, changes, maze.exits(), Goal::every_exit, answer);
      ASSERT_EQ(answer.valid_exits(), valid) << recipe.width << " x " << recipe.height << ", N = " << changes;
      for (const Proof& proof : answer.proofs) {
        ++seen[proof.kind];
      }
    }
  }
  EXPECT_GT(seen[Proof::Kind::search], 0);
  EXPECT_GT(seen[Proof::Kind::frontier], 0);
}

TEST(Solve, DoesWorkLinearInTheCells) {
  for (const std::int32_t side : {100, 400}) {
    Budget budget;
    Random random(1);
    const Maze maze = generate_maze({side, side, 3}, random);
    const Answer answer = solve(maze, side * side / 2, maze.exits(), Goal::one_exit, budget);
    ASSERT_EQ(answer.paths.size(), 1);
    EXPECT_EQ(changes_by_the_rules(maze, answer.paths[0], answer.paths[0].back()), side * side / 2);
    EXPECT_LT(budget.spent(), 30 * maze.size());
  }
}

TEST(Solve, CallsALimitUndecidedAndNeverNone) {
  Budget budget;
  budget.cancel();
  const Answer answer = solve(parse_grid("20\n12"), 2, {{2, 2}}, Goal::one_exit, budget);
  EXPECT_THAT(answer.proofs, IsEmpty());
  EXPECT_THAT(answer.undecided, ElementsAre(Cell{2, 2}));
  ASSERT_TRUE(answer.limit);
  EXPECT_EQ(answer.limit->limit, Limit::cancelled);
}

TEST(Verify, RefusesEachBrokenRule) {
  const Maze maze = parse_grid("200\n122");
  const auto check = [&](const Path& path, std::int64_t changes) {
    verify(maze, changes, maze.exits(), Goal::one_exit, {.paths = {path}});
  };
  EXPECT_NO_THROW(check({{1, 1}, {1, 2}, {2, 2}}, 0));
  EXPECT_THROW(check({{1, 1}, {1, 2}, {2, 2}}, 1), std::logic_error);
  EXPECT_THROW(check({{1, 2}, {2, 2}}, 0), std::logic_error);
  EXPECT_THROW(check({{1, 1}, {1, 2}}, 0), std::logic_error);
  EXPECT_THROW(check({{1, 1}, {2, 2}}, 1), std::logic_error);
  EXPECT_THROW(check({{1, 1}, {1, 2}, {2, 2}, {3, 2}}, 1), std::logic_error);
  EXPECT_THROW(check({{1, 1}, {2, 1}, {1, 1}, {1, 2}, {2, 2}}, 2), std::logic_error);
  EXPECT_THROW(check({{1, 1}, {0, 1}, {0, 2}, {1, 2}, {2, 2}}, 3), std::logic_error);
  EXPECT_THROW(verify(maze, 0, maze.exits(), Goal::one_exit, {.proofs = {{{2, 2}}}}), std::logic_error);
}

}  // namespace
}  // namespace jugada::rebelde
