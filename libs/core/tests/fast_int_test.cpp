#include "jugada/core/fast_int.hpp"

#include <gtest/gtest.h>

#include <vector>

namespace jugada {
namespace {

/// Returns small numbers, and those on both sides of each power of 2 at which a word, or a product of two, runs out.
std::vector<Int> borderline_numbers() {
  std::vector<Int> numbers{0, 1, -1, 3, -7};
  for (const int bits : {31, 32, 62, 63, 64, 126}) {
    for (const int step : {-1, 0, 1}) {
      numbers.insert(numbers.end(), {(Int(1) << bits) + step, -(Int(1) << bits) + step});
    }
  }
  return numbers;
}

TEST(FastInt, AgreesWithGmpWhereAWordRunsOut) {
  for (const Int& a : borderline_numbers()) {
    const FastInt x(a);
    ASSERT_EQ(x.is_word(), bit_length(a) <= 63);
    ASSERT_EQ(sqrt(abs(x)).exact(), sqrt(abs(a)));
    for (const Int& b : borderline_numbers()) {
      SCOPED_TRACE(a.get_str() + " " + b.get_str());
      const FastInt y(b);
      ASSERT_EQ(x + y, FastInt(Int(a + b)));
      ASSERT_EQ(x - y, FastInt(Int(a - b)));
      ASSERT_EQ(x * y, FastInt(Int(a * b)));
      ASSERT_EQ(FastInt(x).add_product(x, y).exact(), a + a * b);
      ASSERT_EQ(gcd(x, y).exact(), gcd(a, b));
      ASSERT_EQ(x < y, a < b);
      if (b != 0) {
        ASSERT_EQ((x / y).exact(), floor_div(a, b));
        ASSERT_EQ((x % y).exact(), floor_mod(a, b));
        ASSERT_EQ(cross(x, y, -y, x, y), FastInt(Int(2 * a)));
      }
    }
  }
}

}  // namespace
}  // namespace jugada
