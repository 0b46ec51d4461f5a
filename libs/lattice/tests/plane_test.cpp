#include <gtest/gtest.h>

#include <algorithm>

#include "jugada/lattice/floor_sum.hpp"
#include "jugada/lattice/polygon.hpp"
#include "samples.hpp"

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

TEST(Polygon, StripsHoldEachIntegerPointOnce) {
  Budget budget;
  for (int seed = 0; seed < 400; ++seed) {
    SCOPED_TRACE(seed);
    Random random(seed);
    Polygon polygon;
    polygon.cut({1, 0}, {-12, 12});
    polygon.cut({0, 1}, {-12, 12});
    std::vector<Vector> expected = cube(2, 12);
    for (const Vector& side : random_vectors(random, random.between(0, 4), 2, 5)) {
      const int constant = random.between(-10, 30);
      polygon.cut({side[0], side[1], constant});
      std::erase_if(expected, [&](const Vector& point) { return dot(side, point) + constant < 0; });
    }
    std::vector<Vector> listed;
    Int counted = 0;
    for (const Strip& strip : polygon.is_empty() ? std::vector<Strip>() : polygon.strips()) {
      strip.list(listed, 1000, budget);
      counted += strip.count(budget);
    }
    ASSERT_EQ(listed, expected);
    ASSERT_EQ(counted, to_int(std::ssize(expected)));
  }
}

}  // namespace
}  // namespace jugada::lattice
