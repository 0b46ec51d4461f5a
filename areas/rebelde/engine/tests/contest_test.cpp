#include "jugada/rebelde/contest.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <optional>
#include <set>

#include "mistakes.hpp"

namespace jugada::rebelde {
namespace {

/// Runs one wrong program step by step, as Karel would run it.
struct WrongProgram {
  const Maze& maze;
  const Order& order;
  Habits habits;
  std::set<Cell> marked;

  std::optional<Cell> stop(Cell cell, Direction heading, std::int64_t left) {
    if (left < 0 || !maze.contains(cell) || marked.contains(cell)) {
      return std::nullopt;
    }
    if (maze.is_exit(cell)) {
      return left == 0 || habits.marks_path ? std::optional(cell) : std::nullopt;
    }
    if (habits.marks_path) {
      marked.insert(cell);
    }
    for (const Direction move : order[index_of(maze.arrow(cell))][index_of(heading)]) {
      const Cell next = neighbour(cell, move);
      if ((habits.enters_start || next != kStart) && (habits.turns_back || move != opposite(heading))) {
        if (const std::optional<Cell> found = stop(next, move, left - (move == maze.arrow(cell) ? 0 : 1))) {
          return found;
        }
      }
    }
    marked.erase(cell);
    return std::nullopt;
  }
};

/// Returns the number of prefixes, and notes the exits that exactly `left` changes reach.
std::int64_t explore(const Maze& maze, Path& path, std::int64_t left, std::set<Cell>& valid) {
  const Cell cell = path.back();
  if (left < 0 || !maze.contains(cell) || std::ranges::count(path, cell) > 1) {
    return 0;
  }
  if (maze.is_exit(cell)) {
    if (left == 0) {
      valid.insert(cell);
    }
    return 1;
  }
  std::int64_t prefixes = 1;
  for (const Direction move : kDirections) {
    path.push_back(neighbour(cell, move));
    prefixes += explore(maze, path, left - (move == maze.arrow(cell) ? 0 : 1), valid);
    path.pop_back();
  }
  return prefixes;
}

const std::vector<CaseGroup>& some_groups() {
  static const std::vector<CaseGroup> groups = [] {
    Budget budget;
    return contest_cases(7, 13, budget);
  }();
  return groups;
}

TEST(Contest, ListsTheValidExitsAndSharesNoneInAGroup) {
  std::size_t cases = 0;
  for (const CaseGroup& group : some_groups()) {
    std::set<Cell> taken;
    for (const auto& [contest, valid_exits] : group.cases) {
      SCOPED_TRACE(++cases);
      Path path{kStart};
      std::set<Cell> valid;
      EXPECT_LE(explore(contest.maze, path, contest.changes, valid), kMostPrefixes);
      EXPECT_EQ(std::set(valid_exits.begin(), valid_exits.end()), valid);
      EXPECT_FALSE(valid.empty());
      EXPECT_EQ(contest.maze, group.cases.front().contest.maze);
      EXPECT_TRUE(std::ranges::all_of(valid, [&](Cell exit) { return taken.insert(exit).second; }));
    }
  }
  EXPECT_EQ(cases, 13);
}

TEST(Contest, TrapsAWrongProgramInEveryOrder) {
  Budget budget;
  for (const CaseGroup& group : some_groups()) {
    const auto& [contest, valid_exits] = group.cases.back();
    const MazeGraph graph(contest.maze);
    for (const Habits habits : habits_of(group.trap)) {
      std::map<Spot, std::int32_t> stops;
      for (const Order& order : all_orders()) {
        const Cell stop =
            WrongProgram{contest.maze, order, habits}.stop(kStart, Direction::north, contest.changes).value();
        ASSERT_EQ(std::ranges::count(valid_exits, stop), 0);
        ++stops[graph.spot(stop)];
      }
      EXPECT_EQ(count_stops(graph, static_cast<std::int32_t>(contest.changes), habits, budget), stops);
    }
  }
}

TEST(Contest, KeepsItsPromisesWithFewCases) {
  Budget budget;
  for (std::int32_t count = kFewestCases; count <= 7; ++count) {
    const std::vector<CaseGroup> groups = contest_cases(count, count, budget);
    EXPECT_GE(4 * std::ranges::count(groups, Mistake::repeats_cells, &CaseGroup::trap), count);
    EXPECT_EQ(2 * (std::ssize(groups) - 1) + std::ssize(groups.back().cases), count);
    const ContestMaze& first = groups.front().cases.front().contest;
    EXPECT_EQ(first.changes, 0);
    EXPECT_NE(first.protrusion, kStart);
  }
}

TEST(Mistakes, PartTheOrdersAsRunningEachWould) {
  Budget budget;
  const Maze maze = parse_grid("01220\n11211\n12120\n22141");
  const MazeGraph graph(maze);
  for (const Mistake mistake : {Mistake::repeats_cells, Mistake::takes_fewer_changes}) {
    for (const Habits habits : habits_of(mistake)) {
      for (std::int32_t changes = 0; changes <= 5; ++changes) {
        std::map<Spot, std::int32_t> stops;
        for (const Order& order : all_orders()) {
          if (const std::optional<Cell> stop =
                  WrongProgram{maze, order, habits}.stop(kStart, Direction::north, changes)) {
            ++stops[graph.spot(*stop)];
          }
        }
        EXPECT_EQ(count_stops(graph, changes, habits, budget), stops) << changes;
        EXPECT_TRUE(changes < 5 || stops.size() > 1);
      }
    }
  }
}

}  // namespace
}  // namespace jugada::rebelde
