#pragma once

/// Makes test cases that tell a right Karel program from a nearly right one, which random mazes seldom do.
///
/// The cases of a group share a maze and differ in N, and no exit is valid in two of them. A program that ignores N
/// stops on the same cell in all, so it passes one at most, however it searches. The last case of each group is also a
/// trap for one more mistake.

#include <cstdint>
#include <vector>

#include "jugada/core/budget.hpp"
#include "jugada/rebelde/maze.hpp"

namespace jugada::rebelde {

inline constexpr std::int32_t kFewestCases = 2;
inline constexpr std::int32_t kMostCases = 100;
/// Bounds the paths, finished or not, with N changes or fewer. So few let any backtracking program end within Karel's
/// limit.
inline constexpr std::int64_t kMostPrefixes = 20'000;

/// Names the mistake of a program that backtracks, and stops on the first exit that it takes for valid.
enum class Mistake : std::uint8_t {
  repeats_cells,
  takes_fewer_changes,
};

struct ContestCase {
  ContestMaze contest;
  std::vector<Cell> valid_exits;  // These are some of the exits, never none or all, in the order of `Maze::exits`.
};

struct CaseGroup {
  std::vector<ContestCase> cases;  // They are ordered by N.
  /// A program with this mistake fails the last case in every fixed order of trying the directions: by the compass,
  /// by the arrow or by Karel's heading, with the arrow first, last or in its turn.
  Mistake trap = Mistake::repeats_cells;
};

/// Returns groups of two cases, and one of three if `count` is odd; mazes grow from the first to the last. At least a
/// quarter of the cases are traps for `repeats_cells`. The first group has N = 0, an arrow that points off the map, and
/// its maze away from the world's corner. Requires a count from `kFewestCases` to `kMostCases`.
std::vector<CaseGroup> contest_cases(std::uint64_t seed, std::int32_t count, Budget& budget);

}  // namespace jugada::rebelde
