#include "large_cases.hpp"

#include "jugada/rebelde/generate.hpp"
#include "jugada/rebelde/solve.hpp"

namespace jugada::commands {
namespace {

/// Returns the case with the largest N, up to a few spare changes, at which one exit alone is valid.
std::optional<rebelde::ContestCase> case_on(const rebelde::Maze& maze, std::int32_t most_changes, Budget& budget) {
  constexpr int kMostSpare = 3;
  const std::vector<karel::Cell> exits = maze.exits();
  std::optional<rebelde::ContestCase> found;
  for (std::int32_t changes = 0, spare = 0; changes <= most_changes && spare <= kMostSpare; ++changes) {
    const rebelde::Answer answer = solve(maze, changes, exits, rebelde::Goal::every_exit, budget);
    if (answer.limit) {
      throw LimitReached(*answer.limit);
    }
    verify(maze, changes, exits, rebelde::Goal::every_exit, answer);
    if (answer.paths.size() > 1) {
      break;
    }
    if (answer.paths.size() == 1) {
      found = {{maze, changes, rebelde::kStart}, answer.valid_exits()};
    }
    spare += found ? 1 : 0;
  }
  return found;
}

}  // namespace

std::vector<rebelde::ContestCase> large_cases(const LargeSubtask& subtask, Random& random,
                                              const std::function<bool(const rebelde::ContestCase&)>& is_telling,
                                              Budget& budget) {
  std::vector<rebelde::ContestCase> cases;
  while (cases.size() < 2) {
    const rebelde::Maze maze =
        rebelde::generate_maze({.width = subtask.side, .height = subtask.side, .exits = 3}, random);
    if (const auto found = case_on(maze, subtask.most_changes, budget); found && is_telling(*found)) {
      cases.push_back(*found);
    }
  }
  return cases;
}

}  // namespace jugada::commands
