#include <gtest/gtest.h>

#include "jugada/lattice/floor_sum.hpp"

namespace jugada::lattice {
namespace {

TEST(FloorSum, MatchesTheDefinitionOnSmallInputs) {
  Budget budget;
  for (int m = 1; m <= 9; ++m) {
    for (int a = -12; a <= 12; ++a) {
      for (int b = -12; b <= 12; ++b) {
        Int expected = 0;
        for (int n = 0; n <= 9; ++n) {
          ASSERT_EQ(floor_sum(n, m, a, b, budget), expected) << n << " " << m << " " << a << " " << b;
          expected += floor_div(a * n + b, m);
        }
      }
    }
  }
}

}  // namespace
}  // namespace jugada::lattice
