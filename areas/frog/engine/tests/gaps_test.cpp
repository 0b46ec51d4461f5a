#include "jugada/frog/gaps.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <numeric>
#include <queue>

#include "jugada/core/error.hpp"
#include "jugada/frog/parse.hpp"
#include "oracle.hpp"

namespace jugada::frog {
namespace {

void expect_same(const GapsAnswer::Figures& a, const GapsAnswer::Figures& b) {
  EXPECT_EQ(a.frobenius, b.frobenius);
  EXPECT_EQ(a.count, b.count);
  EXPECT_EQ(a.sum, b.sum);
}

TEST(Gaps, MatchASieve) {
  constexpr int kLargest = 60;
  Budget budget;
  for (int seed = 0; seed < 1500 && !HasFailure(); ++seed) {
    Random random(seed);
    const int start = random.one_in(3) ? random.between(0, 20) : 0;
    Frog frog{.start = {start}};
    std::vector<bool> paid(kLargest * kLargest + start);
    paid[start] = true;
    int divisor = 0;
    for (int left = std::array{1, 2, 3, 3, 3, 4, 6}.at(seed % 7); left > 0; --left) {
      const int coin = random.between(0, kLargest);
      if (std::ranges::count(frog.jumps, Vector{coin}) == 0) {
        frog.jumps.push_back({coin});
      }
      divisor = std::gcd(divisor, coin);
      for (std::size_t at = coin; at < paid.size(); ++at) {
        paid[at] = paid[at] || paid[at - coin];
      }
    }
    SCOPED_TRACE(describe(frog));
    const GapsAnswer answer = gaps(frog, budget);
    ASSERT_EQ(answer.figures.has_value(), divisor == 1);
    if (divisor == 1) {
      std::vector<Int> expected;
      for (int amount = 0; amount < std::ssize(paid); ++amount) {
        if (!paid[amount]) {
          expected.emplace_back(amount);
        }
      }
      expect_same(*answer.figures, {expected.empty() ? Int(-1) : expected.back(), to_int(std::ssize(expected)),
                                    std::accumulate(expected.begin(), expected.end(), Int(0))});
      EXPECT_EQ(list_gaps(frog, answer, budget), expected);
    }
  }
}

TEST(Gaps, TheTableAgreesWithTheShapeOnBothSidesOfAWord) {
  Budget budget;
  for (const char* bound : {"2^31-1", "2^31", "2^63", "10^40"}) {
    // The fourth coin is a sum of two others, so it changes nothing but the method.
    const Int last = parse_number(bound);
    Frog four{{{1009}, {last / 3}, {last - last / 3}, {last}}, {0}};
    const GapsAnswer by_table = gaps(four, budget);
    four.jumps.pop_back();
    ASSERT_FALSE(by_table.shape);
    expect_same(by_table.figures.value(), gaps(four, budget).figures.value());
  }
}

TEST(Gaps, BoxesAgreeWithShortestPathsOverTheResidues) {
  for (int seed = 0; seed < 4; ++seed) {
    Random random(seed);
    constexpr std::int64_t kLeast = 300'007;
    Frog frog{.jumps = {{to_int(kLeast)}}, .start = {0}};
    std::vector<std::int64_t> coins;
    for (int left = 3; left > 0; --left) {
      frog.jumps.push_back({to_int(coins.emplace_back(kLeast + random.between(1, 900'000)))});
    }
    std::vector<bool> is_paid(kLeast);
    std::priority_queue<std::int64_t, std::vector<std::int64_t>, std::greater<>> amounts;
    GapsAnswer::Figures expected;
    for (amounts.push(0); !amounts.empty();) {
      const std::int64_t least = amounts.top();
      amounts.pop();
      if (!is_paid[least % kLeast]) {
        is_paid[least % kLeast] = true;
        std::ranges::for_each(coins, [&](std::int64_t coin) { amounts.push(least + coin); });
        expected.frobenius = to_int(least - kLeast);
        expected.count += to_int(least / kLeast);
        expected.sum += to_int(least / kLeast * (least % kLeast + least - kLeast) / 2);
      }
    }
    Budget budget;
    expect_same(gaps(frog, budget).figures.value(), expected);
    EXPECT_LT(budget.spent(), kLeast) << "the table was filled";
  }
}

TEST(Gaps, ThreeHugeCoinsInARowTakeFewSteps) {
  Budget budget;
  // Of a, a + 1 and a + 2, with a even, the largest gap is a^2/2 - 1 and there are a^2/4 of them.
  const Int a = parse_number("10^500");
  const GapsAnswer::Figures figures = gaps({{{a}, {a + 1}, {a + 2}}, {0}}, budget).figures.value();
  EXPECT_EQ(figures.frobenius, a * a / 2 - 1);
  EXPECT_EQ(figures.count, a * a / 4);
  EXPECT_EQ(gaps({{{a}, {2 * a + 1}, {3 * a - 1}}, {0}}, budget).coins.size(), 3);
  EXPECT_LT(budget.spent(), 100'000);
  EXPECT_THROW(gaps({{{a}, {a + 1}, {a + 2}, {a + 5}}, {0}}, budget), LimitReached);
}

}  // namespace
}  // namespace jugada::frog
