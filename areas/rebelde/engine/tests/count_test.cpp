#include "jugada/rebelde/count.hpp"

#include <gtest/gtest.h>

#include "brute_force.hpp"
#include "jugada/core/error.hpp"
#include "jugada/core/text.hpp"
#include "jugada/rebelde/generate.hpp"
#include "passes.hpp"
#include "residues.hpp"
#include "routes.hpp"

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

TEST(Count, PassesAgreeWithPolynomials) {
  for (int seed = 0; seed < 60; ++seed) {
    SCOPED_TRACE(seed);
    Random random(seed);
    const int width = random.between(1, 6);
    const int length = seed % 10 == 0 ? 30 : random.between(4, 9);
    const Maze maze =
        generate_maze({seed % 2 == 0 ? width : length, seed % 2 == 0 ? length : width, random.between(1, 3)}, random);
    const MazeGraph graph(maze);
    Budget budget;
    if (maze.is_exit(kStart)) {
      continue;
    }
    std::map<Cell, ByChanges> expected;
    for (const auto& [exit, paths] : count_paths(maze, std::nullopt, budget).by_exit) {
      if (paths.total > 0) {
        expected[exit] = paths.by_changes;
      }
    }
    ASSERT_EQ(count_by_passes(Region(graph, graph.spots(maze.exits()), budget), budget, {}), expected);
  }
}

TEST(Count, BothInnerLoopsMultiplyModuloThePrime) {
  constexpr std::uint64_t kPrime = 2'147'483'647;
  Random random(1);
  for (int turn = 0; turn < 100; ++turn) {
    const bool overwrites = random.one_in(2);
    Factors factors{};
    std::array<Values, 2> cells{};
    Values expected{};
    for (std::size_t at = 0; at < kPoints; ++at) {
      for (Values* values : {&factors.values, cells.data(), &cells[1]}) {
        (*values)[at] = static_cast<Residue>(random.one_in(4) ? kPrime - 1 : random.next() % kPrime);
      }
      factors.quotients[at] = static_cast<Residue>((std::uint64_t{factors.values[at]} << 32) / kPrime);
      expected[at] = static_cast<Residue>(
          ((overwrites ? 0 : cells[1][at]) + std::uint64_t{cells[0][at]} * factors.values[at]) % kPrime);
    }
    const std::array edges = {Routes::Edge{0, 1}};
    (turn % 2 == 0 ? add_along : add_along_plainly)({edges, overwrites, &factors, kPrime}, cells.data(), cells.data());
    EXPECT_TRUE(std::ranges::equal(cells[1], expected));
  }
}

TEST(Count, PassesNeedNoMoreMemoryForALongerMaze) {
  const auto distinct_lists = [](int length) {
    Budget budget;
    const Maze maze = parse_grid(repeat("111111\n", length) + "111011\n" + repeat("111111\n", length));
    const MazeGraph graph(maze);
    const Routes routes(costs_for_losses(Region(graph, graph.spots(maze.exits()), budget), 0), budget);
    std::set<const Routes::Edges*> lists;
    for (const Routes::Stage& stage : routes.stages()) {
      lists.insert({stage.before_exit, stage.after_exit});
    }
    return lists.size();
  };
  EXPECT_EQ(distinct_lists(20), distinct_lists(60));
}

TEST(Count, PassesStayNearTheirUsualWork) {
  const Maze maze = parse_grid(repeat("111111\n", 20) + "111011\n" + repeat("111111\n", 20));
  const MazeGraph graph(maze);
  Budget budget;
  count_by_passes(Region(graph, graph.spots(maze.exits()), budget), budget, {});
  EXPECT_LT(budget.spent(), 8'000'000);
}

TEST(Count, KeepsToPolynomialsInANarrowMazeWithManyExits) {
  const std::string narrow = "1111000000\n";
  Budget budget;
  count_paths(parse_grid(repeat(narrow, 106) + "1111111111\n" + repeat(narrow, 3)), std::nullopt, budget);
  EXPECT_LT(budget.spent(), 400'000'000);
}

TEST(Count, RefusesWhatCannotFitBeforeItCounts) {
  for (const auto& [width, height] : {std::pair{14, 14}, {13, 40}, {8, 1000}, {100, 100}}) {
    Budget budget;
    const Maze maze = parse_grid(repeat("1", width - 1) + "0\n" + repeat(repeat("1", width) + "\n", height - 1));
    EXPECT_THROW(count_paths(maze, std::nullopt, budget), LimitReached) << width << " x " << height;
    EXPECT_LT(budget.spent(), 10 * maze.size());
  }
}

}  // namespace
}  // namespace jugada::rebelde
