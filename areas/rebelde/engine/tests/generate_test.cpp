#include "jugada/rebelde/generate.hpp"

#include <gtest/gtest.h>

#include "brute_force.hpp"

namespace jugada::rebelde {
namespace {

TEST(Generate, MakesTheSameMazeEverywhere) {
  Random random(2010);
  EXPECT_EQ(generate_maze({6, 5, 3}, random), parse_grid("201122\n213421\n243132\n032222\n141202"));
  EXPECT_EQ(generate_maze({3, 2, 5, Style::north}, random), parse_grid("000\n100"));
}

Recipe random_recipe(Random& random) {
  const int width = random.between(1, 8);
  const int height = random.between(width == 1 ? 2 : 1, 8);
  const int exits = random.between(1, random.one_in(3) ? width * height - 1 : 1 + width * height / 10);
  return {width, height, exits, static_cast<Style>(random.between(0, 2))};
}

TEST(Generate, PlacesEveryExitAndPicksAPath) {
  Budget budget;
  Random random(1);
  for (int round = 0; round < 500; ++round) {
    const Recipe recipe = random_recipe(random);
    const Maze maze = generate_maze(recipe, random);
    ASSERT_EQ(std::ssize(maze.exits()), recipe.exits) << round;
    const Path path = pick_path(maze, random, budget);
    ASSERT_TRUE(maze.is_exit(path.back()) && path.size() > 1) << round;
    ASSERT_EQ(changes_by_the_rules(maze, path, path.back()), std::ssize(changes_along(maze, path))) << round;
  }
}

TEST(WorldOf, IsReadBackAsTheSameMaze) {
  Random random(2);
  const auto random_cell = [&](int most) { return Cell{random.between(1, most), random.between(1, most)}; };
  for (int round = 0; round < 500; ++round) {
    const ContestMaze contest{generate_maze(random_recipe(random), random), random.between(0, 9), random_cell(3)};
    const ContestMaze read = maze_in(world_of(contest, random_cell(12)));
    ASSERT_EQ(std::tie(read.maze, read.changes, read.protrusion),
              std::tie(contest.maze, contest.changes, contest.protrusion))
        << round;
  }
}

}  // namespace
}  // namespace jugada::rebelde
