#include "jugada/lattice/strip.hpp"

#include "jugada/lattice/floor_sum.hpp"

namespace jugada::lattice {

Int Strip::count(Budget& budget) const {
  const Int columns = last - first + 1;
  // ceil(t) is -floor(-t).
  return columns + floor_sum(columns, upper.divisor, upper.slope, upper.slope * first + upper.offset, budget) +
         floor_sum(columns, lower.divisor, -lower.slope, -(lower.slope * first + lower.offset), budget);
}

}  // namespace jugada::lattice
