#pragma once

#include <cstddef>
#include <optional>
#include <vector>

#include "jugada/core/budget.hpp"
#include "jugada/isl_calls/isl_calls.hpp"
#include "jugada/patterns/term.hpp"

namespace jugada::patterns {

/// A row has a factor for each unknown, and last a constant.
struct LinearSystem {
  std::size_t unknowns = 0;
  std::vector<Point> zeros;     // These rows are 0.
  std::vector<Point> naturals;  // These rows are 0 or more.
};

/// Returns an integer solution, if there is one; with an objective row that has a least value, one that gives it.
/// Throws `LimitReached` if the system is too hard.
std::optional<Point> solve(LinearSystem system, const std::optional<Point>& objective,
                           const isl_calls::Context& context, Budget& budget);

[[noreturn]] void throw_undecided();

}  // namespace jugada::patterns
