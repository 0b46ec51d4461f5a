#include "jugada/core/budget.hpp"

#include <gtest/gtest.h>

#include "jugada/core/error.hpp"

namespace jugada {
namespace {

Limit limit_of_endless_work(Budget& budget) {
  try {
    for (;;) {
      budget.spend();
    }
  } catch (const LimitReached& reached) {
    return reached.limit;
  }
}

TEST(Budget, EndsEndlessWorkAtItsTimeout) {
  Budget budget(Budget::Seconds(0.001));
  EXPECT_EQ(limit_of_endless_work(budget), Limit::time);
}

TEST(Budget, CanBeCancelled) {
  Budget budget;
  budget.spend(12);
  EXPECT_EQ(budget.spent(), 12);
  budget.cancel();
  EXPECT_EQ(limit_of_endless_work(budget), Limit::cancelled);
}

TEST(Budget, CancelsItsBranches) {
  Budget trunk;
  Budget branch = trunk.branch();
  trunk.cancel();
  EXPECT_EQ(limit_of_endless_work(branch), Limit::cancelled);
}

TEST(Reservation, SharesTheCapAndGivesItsShareBack) {
  Budget budget({}, 100);
  Reservation kept(budget);
  kept.grow(40);
  {
    Reservation passing(budget);
    passing.grow(60);
    EXPECT_THROW(kept.grow(1), LimitReached);
  }
  EXPECT_THROW(kept.grow(UINT64_MAX), LimitReached);
  EXPECT_NO_THROW(kept.grow(60));
}

}  // namespace
}  // namespace jugada
