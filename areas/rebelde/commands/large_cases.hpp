#pragma once

/// Makes the cases that tell a search by distances from a plain one.

#include <array>
#include <functional>

#include "jugada/core/random.hpp"
#include "jugada/rebelde/contest.hpp"

namespace jugada::commands {

struct LargeSubtask {
  std::int32_t side = 0;
  std::int32_t most_changes = 0;
  std::int32_t points = 0;
};

/// Measuring the distances takes a sweep of the maze for each change, so a larger maze must have a smaller N.
inline constexpr std::array<LargeSubtask, 2> kLargeSubtasks = {{{50, 40, 30}, {99, 20, 20}}};
inline constexpr std::int32_t kSmallSubtaskPoints = 50;

/// Returns two random mazes that `is_telling` accepts. Each has several exits, of which only the nearest is valid.
std::vector<rebelde::ContestCase> large_cases(const LargeSubtask& subtask, Random& random,
                                              const std::function<bool(const rebelde::ContestCase&)>& is_telling,
                                              Budget& budget);

}  // namespace jugada::commands
