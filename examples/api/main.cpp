// The frog, Nim and Rebelde, through the libraries. A region for the frog may be given as the argument.

#include <chrono>
#include <iostream>
#include <jugada/core/error.hpp>
#include <jugada/frog/count.hpp>
#include <jugada/frog/parse.hpp>
#include <jugada/games/nim.hpp>
#include <jugada/rebelde/solve.hpp>
#include <vector>

int main(int argc, char** argv) try {
  using namespace jugada;
  Budget budget(std::chrono::seconds(60));

  const frog::Frog aime{.jumps = frog::parse_jumps("(7,2) (2,7) (-5,-10) (-10,-5)"), .start = {0, 0}};
  const frog::Region region = frog::parse_region(argc > 1 ? argv[1] : "|x|+|y| <= 100", aime.dimension());
  if (const frog::CountAnswer answer = frog::count(aime, region, budget); answer.points) {
    std::cout << "The frog reaches " << *answer.points << " points.\n";
  }

  const std::vector<Int> rows = {1, 2, 3, 4, 5};
  const games::NimMove move = games::analyze_nim(rows, games::Play::misere, budget).winning_moves.front();
  std::cout << "In Nim, leave " << move.leave << " in row " << move.row + 1 << ".\n";

  const rebelde::Maze maze = rebelde::parse_grid("04440\n21114\n13111\n14331\n14410");
  for (const rebelde::Cell exit : solve(maze, 2, maze.exits(), rebelde::Goal::every_exit, budget).valid_exits()) {
    std::cout << "Two changes lead to (" << exit.x << ", " << exit.y << ").\n";
  }
} catch (const jugada::InputError& error) {
  std::cerr << to_text(error.message, jugada::Language::es) << '\n';
  return 2;
} catch (const jugada::LimitReached& limit) {
  std::cerr << to_text(limit.message, jugada::Language::es) << '\n';
  return 3;
}
