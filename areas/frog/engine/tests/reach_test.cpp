#include "jugada/frog/reach.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <set>

#include "jugada/frog/notation.hpp"
#include "jugada/frog/parse.hpp"
#include "jugada/frog/verify.hpp"
#include "oracle.hpp"

namespace jugada::frog {
namespace {

using Kind = Reason::Kind;

TEST(Reach, MatchesAPlainSearchWithEveryKindOfReason) {
  Budget budget;
  std::set<Kind> kinds;
  for (int seed = 0; seed < 300; ++seed) {
    Random random(seed);
    const std::size_t dimension = std::array{1, 2, 2, 3, 4}.at(seed % 5);
    const int radius = radius_for(dimension);
    Frog frog = random_frog(random, dimension);
    if (random.one_in(3)) {
      add_walls(frog, random);
    }
    if (random.one_in(3)) {
      frog.limit = {random.one_in(2), random.between(0, 6)};
    }
    const std::vector<Vector> reached = ends(frog, radius);
    const std::map<Vector, int> fewest = frog.limit ? std::map<Vector, int>() : distances(frog, radius);
    for (int tries = 0; tries < 8; ++tries) {
      const Vector target = tries % 2 == 0 || reached.empty() ? random_point(random, dimension, (radius + 1) / 3)
                                                              : reached[random.next() % reached.size()];
      SCOPED_TRACE(std::to_string(seed) + ": " + describe(frog) + " to " + point_text(target));
      const bool wants_fewest = !frog.limit && tries < 6;
      const ReachAnswer answer = reach(frog, target, wants_fewest, budget);
      ASSERT_EQ(answer.steps.has_value(), std::ranges::binary_search(reached, target));
      ASSERT_NO_THROW(verify(frog, target, answer));
      if (!answer.steps) {
        kinds.insert(answer.reason.kind);
      } else if (wants_fewest) {
        ASSERT_EQ(lattice::total_of(*answer.steps), fewest.at(target));
      }
    }
  }
  EXPECT_GE(kinds.size(), 4);  // `search` is rare, and has its own test.
}

TEST(Reach, LongJumpsOfAGroupNeedNoSearch) {
  Budget budget;
  const Frog frog{parse_jumps("(10^40+1,3) (5,10^41) (-7*10^39,-10^40-7) (1,-10^30)"), {0, 0}};
  const Vector target = parse_point("(10^300,-17)");
  const ReachAnswer answer = reach(frog, target, false, budget);
  EXPECT_EQ(displacement(frog.jumps, answer.steps.value()), lattice::difference(target, frog.start));
}

TEST(Reach, AWallWithNoEndStillGivesANo) {
  Budget budget;
  const Frog frog{.jumps = parse_jumps("(1,0) (0,1)"), .start = {0, 0}, .avoid = {.region = parse_region("x = 5")}};
  const ReachAnswer answer = reach(frog, {10, 10}, false, budget);
  EXPECT_FALSE(answer.steps || answer.reason.pen);
  EXPECT_EQ(answer.reason.kind, Kind::enclosed);
}

TEST(Reach, TheWallsAndTheLimitMayStopItOnlyTogether) {
  Budget budget;
  Frog frog{.jumps = unit_steps(2), .start = {0, 0}, .stay = parse_region("|x|+|y| <= 9"), .avoid = {{{1, 0}}}};
  for (const bool is_exact : {false, true}) {
    frog.limit = {is_exact, 2};
    const ReachAnswer answer = reach(frog, {2, 0}, false, budget);
    EXPECT_TRUE(!answer.steps && answer.reason.kind == Kind::search);
    frog.limit->jumps = 4;
    EXPECT_EQ(reach(frog, {2, 0}, false, budget).path.value().size(), 5);
  }
}

TEST(Reach, TheVerifierRefusesForgeries) {
  Budget budget;
  Frog frog{.jumps = parse_jumps("(±1,0) (0,±1)"),
            .start = {0, 0},
            .avoid = {.points = parse_points("(4,5) (6,5) (5,4) (5,6)", 2)}};
  const ReachAnswer walk = reach(frog, {3, 3}, false, budget);
  EXPECT_THROW(verify(frog, {3, 4}, walk), std::logic_error);
  const ReachAnswer pen = reach(frog, {5, 5}, false, budget);
  frog.avoid.points = {walk.path.value()[2]};
  EXPECT_THROW(verify(frog, {3, 3}, walk), std::logic_error);
  EXPECT_THROW(verify(frog, {5, 5}, pen), std::logic_error);
  for (const Kind kind : {Kind::congruence, Kind::inequality, Kind::hole}) {
    EXPECT_THROW(verify(frog, {-1, 0}, ReachAnswer{.reason = {kind, {1, 1}, 2}}), std::logic_error);
  }
}

}  // namespace
}  // namespace jugada::frog
