#include "jugada/frog/count.hpp"

#include <gtest/gtest.h>

#include <array>
#include <set>
#include <string>

#include "jugada/core/error.hpp"
#include "jugada/core/random.hpp"
#include "jugada/frog/parse.hpp"
#include "jugada/frog/tally.hpp"

namespace jugada::frog {
namespace {

using Point = std::array<int, 2>;

/// By the Steinitz lemma, a walk to a point within `radius` need not stray further than 4 times the longest jump.
std::vector<Vector> search(const std::vector<Point>& jumps, Point start, int radius, const Region& region) {
  std::set<Point> seen{start};
  for (std::vector<Point> pending{start}; !pending.empty();) {
    const Point from = pending.back();
    pending.pop_back();
    for (const Point& jump : jumps) {
      const Point to{from[0] + jump[0], from[1] + jump[1]};
      if (std::max(abs(to[0]), abs(to[1])) <= radius + 32 && seen.insert(to).second) {
        pending.push_back(to);
      }
    }
  }
  std::vector<Vector> points;
  for (const auto& [x, y] : seen) {
    if (std::max(abs(x), abs(y)) <= radius && region.contains({x, y})) {
      points.push_back({x, y});
    }
  }
  return points;
}

TEST(Count, MatchesAPlainSearchOnGroups) {
  const std::array<std::string, 4> regions{"|x|+|y| <= 9", "max(|x|,|y|) <= 9, x != y", "||x|-4| + ||y|-4| < 7/2",
                                           "|x| <= 9, |y| <= 9, (2x+3y > 4 or min(x,2y) < -3)"};
  Budget budget;
  for (int seed = 0; seed < 120; ++seed) {
    SCOPED_TRACE(seed);
    Random random(seed);
    const Point start{random.between(-9, 9), random.between(-9, 9)};
    std::vector<Point> jumps{{0, 0}};  // The first undoes all the others.
    for (int left = random.between(0, 2); left > 0; --left) {
      const Point jump = jumps.emplace_back(Point{random.between(-4, 4), random.between(-4, 4)});
      jumps[0] = {jumps[0][0] - jump[0], jumps[0][1] - jump[1]};
    }
    Problem problem{.start = {start[0], start[1]}, .region = parse_region(regions.at(seed % regions.size()))};
    for (const auto& [x, y] : jumps) {
      problem.jumps.push_back({x, y});
    }
    const CountAnswer answer = count(problem, budget);
    const std::vector<Vector> expected = search(jumps, start, 9, problem.region);
    ASSERT_EQ(answer.points, to_int(std::ssize(expected)));
    ASSERT_EQ(list_points(problem, answer, budget), expected);
    ASSERT_NO_THROW(verify(problem, answer.proof));
    ASSERT_NO_THROW(tally(problem, answer, budget));
  }
}

TEST(Count, NeverGivesASemigroupTheCountOfItsLattice) {
  Budget budget;
  const Problem mixed{parse_jumps("(7,2) (-7,-2) (2,7) (5,10) (3,11)"), {0, 0}, parse_region("|x|+|y| <= 100")};
  EXPECT_THROW(count(mixed, budget), LimitReached);
}

TEST(Count, TheVerifierRefusesAForgedProof) {
  Budget budget;
  const Problem aime{parse_jumps("(7,2) (2,7) (-5,-10) (-10,-5)"), {0, 0}, parse_region("|x|+|y| <= 100")};
  GroupProof proof = count(aime, budget).proof;
  proof.invariants.pop_back();
  EXPECT_THROW(verify(aime, proof), std::logic_error);
}

}  // namespace
}  // namespace jugada::frog
