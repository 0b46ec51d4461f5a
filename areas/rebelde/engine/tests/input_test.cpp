#include <gmock/gmock.h>

#include <string>

#include "jugada/core/error.hpp"
#include "jugada/core/text.hpp"
#include "jugada/rebelde/maze.hpp"

namespace jugada::rebelde {
namespace {

using karel::World;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::ThrowsMessage;

TEST(Grid, PutsTheLastRowAtTheSouth) {
  const Maze maze = parse_grid("034\n120\n");
  EXPECT_EQ(maze.width(), 3);
  EXPECT_EQ(maze.height(), 2);
  EXPECT_EQ(maze.arrow({1, 1}), Direction::north);
  EXPECT_EQ(maze.arrow({2, 1}), Direction::east);
  EXPECT_EQ(maze.arrow({2, 2}), Direction::south);
  EXPECT_EQ(maze.arrow({3, 2}), Direction::west);
  EXPECT_THAT(maze.exits(), ElementsAre(Cell{1, 2}, Cell{3, 1}));
}

TEST(Grid, ReadsTheSameHoweverItIsTyped) {
  for (const char* text : {"Xv<\n^>X", "x ↓ ←\n↑ → x\n", "034\r\n120\r\n", "034\r120\r", "034\r120\r\n", "034\r120\n",
                           "\xEF\xBB\xBF# 5 y 6\n\n\t0 3 4 \n  # nada\n1\u00A02 0\n\n", "0\r34\n120\n"}) {
    EXPECT_EQ(parse_grid(text), parse_grid("034\n120")) << text;
  }
}

TEST(Grid, PlacesEachMistake) {
  const auto culprit = [](std::string_view text) {
    try {
      parse_grid(text);
    } catch (const InputError& error) {
      return std::string(error.message.id()) + " " + std::string(error.range->in(text));
    }
    return std::string();
  };
  EXPECT_EQ(culprit("120\n1ñ2"), "rebelde.bad_character ñ");
  EXPECT_EQ(culprit("150"), "rebelde.bad_character 5");
  EXPECT_EQ(culprit("120\n12\n"), "rebelde.ragged 12");
  EXPECT_EQ(culprit("# 120\n\n"), "rebelde.empty_grid ");
}

TEST(Grid, StopsJustPastTheLongestSide) {
  EXPECT_EQ(parse_grid(repeat("1", kLongestSide)).width(), kLongestSide);
  EXPECT_EQ(parse_grid(repeat("1\n", kLongestSide)).height(), kLongestSide);
  EXPECT_THROW(parse_grid(repeat("1", kLongestSide + 1)), LimitReached);
  EXPECT_THROW(parse_grid(repeat("1\n", kLongestSide + 1)), LimitReached);
}

/// Returns the maze `034 / 120` with N = 7, over a protrusion at (3, 2). The world's edge is its north side.
World walled_world() {
  World world{.width = 8, .height = 4, .karel = {{3, 2}}};
  world.piles = {{{3, 2}, 7}, {{3, 3}, 1}, {{4, 3}, 2}, {{4, 4}, 3}, {{5, 4}, 4}, {{8, 1}, karel::kInfinite}};
  for (const Cell cell : {Cell{2, 2}, Cell{3, 2}, Cell{2, 3}, Cell{2, 4}, Cell{5, 3}, Cell{5, 4}}) {
    world.walls.push_back({cell, Direction::east});
  }
  for (const Cell cell : {Cell{3, 1}, Cell{4, 2}, Cell{5, 2}}) {
    world.walls.push_back({cell, Direction::north});
  }
  return world;
}

auto reading(World world) {
  world.normalize();
  return [world] { return maze_in(world); };
}

World with_wall(karel::Wall wall) {
  World world = walled_world();
  world.walls.push_back(wall);
  return world;
}

World without_wall(karel::Wall wall) {
  World world = walled_world();
  std::erase(world.walls, wall);
  return world;
}

World with_pile(karel::Pile pile) {
  World world = walled_world();
  world.piles.push_back(pile);
  return world;
}

auto refuses(const std::string& words) { return ThrowsMessage<InputError>(HasSubstr(words)); }

TEST(World, HoldsTheMazeThatKarelCanWalk) {
  const ContestMaze contest = reading(walled_world())();
  EXPECT_EQ(contest.maze, parse_grid("034\n120"));
  EXPECT_EQ(contest.changes, 7);
  EXPECT_EQ(contest.protrusion, (Cell{3, 2}));
}

TEST(World, NamesTheCellThatIsWrong) {
  EXPECT_THAT(reading(without_wall({{3, 2}, Direction::east})), refuses("his cell, (3,2), needs walls"));
  EXPECT_THAT(reading(with_wall({{3, 2}, Direction::north})), refuses("his cell, (3,2), needs walls"));
  EXPECT_THAT(reading(without_wall({{2, 4}, Direction::east})), refuses("missing between the world's cells (3,4) and"));
  EXPECT_THAT(reading(without_wall({{5, 2}, Direction::north})), refuses("A wall is missing"));
  EXPECT_THAT(reading(with_wall({{4, 4}, Direction::east})), refuses("wall between the world's cells (4,4) and (5,4)"));
  EXPECT_THAT(reading(with_pile({{4, 3}, 5})), refuses("(4,3) has 5 beepers"));
  EXPECT_THAT(reading(with_pile({{4, 3}, karel::kInfinite})), refuses("(4,3) has INFINITO"));
  EXPECT_THAT(reading(with_pile({{3, 2}, karel::kInfinite})), refuses("protrusion, at (3,2), has INFINITO"));
}

}  // namespace
}  // namespace jugada::rebelde
