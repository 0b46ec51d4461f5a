#include "jugada/lattice/strip.hpp"

#include <utility>

#include "jugada/lattice/floor_sum.hpp"

namespace jugada::lattice {
namespace {

constexpr int kColumnsWorthWalking = 16;

}  // namespace

Int Strip::count(Budget& budget) const {
  const Int columns = last - first + 1;
  // ceil(t) is -floor(-t).
  return columns + floor_sum(columns, upper.divisor, upper.slope, upper.slope * first + upper.offset, budget) +
         floor_sum(columns, lower.divisor, -lower.slope, -(lower.slope * first + lower.offset), budget);
}

void Strip::list(std::vector<Vector>& points, std::size_t most, Budget& budget) const {
  for (std::vector<Strip> pending{*this}; !pending.empty() && points.size() < most;) {
    Strip part = std::move(pending.back());
    pending.pop_back();
    if (part.last - part.first < kColumnsWorthWalking) {
      for (Int x = part.first; x <= part.last; ++x) {
        const Int end = top(x);
        for (Int y = bottom(x); y <= end && points.size() < most; ++y) {
          budget.spend(32);
          points.push_back({x, y});
        }
      }
    } else if (part.count(budget) > 0) {
      const Int middle = floor_div(part.first + part.last, 2);
      pending.push_back({middle + 1, part.last, lower, upper});
      pending.push_back({part.first, middle, lower, upper});
    }
  }
}

}  // namespace jugada::lattice
