#include "jugada/frog/count.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <set>
#include <string>

#include "jugada/core/error.hpp"
#include "jugada/frog/parse.hpp"
#include "jugada/frog/picture.hpp"
#include "jugada/frog/tally.hpp"
#include "jugada/frog/verify.hpp"
#include "oracle.hpp"

namespace jugada::frog {
namespace {

Frog frog_of(std::string_view jumps) {
  Frog frog{parse_jumps(jumps)};
  frog.start.resize(frog.jumps.front().size());
  return frog;
}

std::vector<Vector> plain_points(const Frog& frog, const Region& region, int radius) {
  std::vector<Vector> points = ends(frog, radius);
  std::erase_if(points, [&](const Vector& point) { return !region.contains(point); });
  return points;
}

TEST(Count, MatchesAPlainSearchInEveryRegimeAndDimension) {
  Budget budget;
  std::set<std::pair<std::size_t, Regime>> covered;
  for (int seed = 0; seed < 280; ++seed) {
    Random random(seed);
    const std::size_t dimension = std::array{1, 2, 2, 2, 3, 3, 4}.at(seed % 7);
    const int radius = radius_for(dimension);
    Frog frog = random_frog(random, dimension);
    if (random.one_in(4)) {
      add_walls(frog, random);
    }
    if (random.one_in(dimension < 4 ? 3 : 10)) {
      frog.limit = {random.one_in(2), random.between(0, 5)};
    }
    const std::string text = random_region(random, dimension, std::to_string(radius), true);
    SCOPED_TRACE(std::to_string(seed) + ": " + describe(frog) + " in " + text);
    const Region region = parse_region(text);
    const std::vector<Vector> expected = plain_points(frog, region, radius);
    const CountAnswer answer = count(frog, region, budget);
    ASSERT_EQ(answer.points, to_int(std::ssize(expected)));
    ASSERT_EQ(list_points(frog, region, answer, budget), expected);
    covered.emplace(dimension, answer.regime);
    if (!answer.search && (dimension + (frog.limit ? 1 : 0) < 4 || seed % 5 == 0)) {
      const Proof proof = prove(frog, budget);
      ASSERT_NO_THROW(verify(proof));
      ASSERT_NO_THROW(tally(frog, region, proof, answer, budget));
    }
    if (dimension == 2 && seed % 3 == 0) {
      ASSERT_EQ(picture_of(frog, region, answer, budget).points, expected);
    }
  }
  EXPECT_EQ(covered.size(), 4 * 3 - 1);  // The line has no mixed regime.
}

TEST(Count, AnUnboundedRegionHasARayOrNoFarPoint) {
  Budget budget;
  for (int seed = 0; seed < 60; ++seed) {
    Random random(seed);
    const Frog frog = random_frog(random, 2);
    const Region region = parse_region(std::array{"x + y <= 3", "1 <= x - y <= 2", "x <= 4, y = 1"}.at(seed % 3));
    SCOPED_TRACE(std::to_string(seed) + ": " + describe(frog));
    const CountAnswer answer = count(frog, region, budget);
    const std::vector<Vector> near = plain_points(frog, region, 50);
    if (answer.points) {
      ASSERT_EQ(*answer.points, to_int(std::ssize(near)));
    } else {
      ASSERT_GT(near.size(), plain_points(frog, region, 20).size());
    }
    ASSERT_NO_THROW(tally(frog, region, prove(frog, budget), answer, budget));
  }
}

TEST(Count, AFormulaGivesEveryCount) {
  Budget budget;
  for (int seed = 0; seed < 90; ++seed) {
    Random random(seed);
    const std::size_t dimension = std::array{1, 2, 2, 3}.at(seed % 4);
    Frog frog = random_frog(random, dimension);
    const bool limits_jumps = random.one_in(3);
    const std::uint64_t shape = random.next();
    const auto region_for = [&](const std::string& radius) {
      Random same(shape);
      return limits_jumps ? Region() : parse_region(random_region(same, dimension, radius, false));
    };
    if (limits_jumps) {
      frog.limit = {random.one_in(2), std::nullopt};
    }
    SCOPED_TRACE(std::to_string(seed) + ": " + describe(frog));
    const lattice::Formula formula = count(frog, region_for("n"), budget).formula.value();
    const int start = static_cast<int>(formula.initial.size());
    for (const int n : {0, 2, std::max(start - 1, 1), start, start + 1, 1'000'003}) {
      if (limits_jumps) {
        frog.limit->jumps = n;
      }
      const Region region = region_for(std::to_string(n));
      const Int expected = n <= 2 ? to_int(std::ssize(plain_points(frog, region, limits_jumps ? 20 : 2)))
                                  : count(frog, region, budget).points.value();
      ASSERT_EQ(n < start ? Rational(formula.initial[n]) : formula.polynomial_at(n), expected) << n;
    }
  }
}

TEST(Count, AFewLongJumpsAreSearched) {
  Budget budget;
  const Frog frog = frog_of("(10^9,1) (1,10^9) (10^9+7,10^9+9)");
  EXPECT_EQ(count(frog, parse_region("x + y <= 4*10^9 + 100"), budget).points, 15 + 6 + 1);
}

TEST(Count, TermsOfOneSignBoundACurve) {
  Budget budget;
  const Frog frog{unit_steps(2), {0, 0}};
  for (const char* text :
       {"xy <= 12, x > 0, y > 0", "x^4 + 2y^4 < 5000", "x^2 y + 3y <= 40, x < 0, y >= 1", "|x|^3 + y^4 = 9"}) {
    const Region region = parse_region(text);
    EXPECT_EQ(list_points(frog, region, count(frog, region, budget), budget), plain_points(frog, region, 15)) << text;
  }
}

TEST(Count, ALargeGridIsFinishedInAnyOrder) {
  Budget budget;
  Frog frog = frog_of("(1,1) (-1,0) (0,-1)");
  frog.stay = parse_region("0 <= x < 1500, 0 <= y < 1500");
  frog.avoid.region = parse_region("x = 1490");
  EXPECT_EQ(count(frog, {}, budget).points, 1490 * 1500);
}

TEST(Count, WallsWithNoBoundEndOnceTheRegionIsFull) {
  Budget budget;
  Frog frog = frog_of("(±1,0) (0,±1)");
  frog.avoid.points = {{1, 0}, {2, 2}};
  EXPECT_EQ(count(frog, parse_region("|x|+|y| <= 10"), budget).points, 221 - 2);
}

TEST(Tally, TheColumnsOfAnEllipseAddUpToItsCount) {
  Budget budget;
  const Frog frog = frog_of("(7,2) (2,7) (-5,-10) (-10,-5)");
  for (const char* text : {"x^2 + y^2 <= 5000", "3(x-5)^2 + 2xy + 5y^2 - y/2 < 30000"}) {
    const Region region = parse_region(text);
    const CountAnswer answer = count(frog, region, budget);
    const auto sum = std::get<EllipseTally>(tally(frog, region, prove(frog, budget), answer, budget).method);
    Int total = 0;
    for (Int j = sum.columns.low; j <= sum.columns.high; ++j) {
      const Int middle = lattice::dot(sum.middle, {1, j});
      const Int root = sqrt(lattice::dot(sum.spread, {1, j, j * j}));
      total += floor_div(middle + root, sum.scale) - ceil_div(middle - root, sum.scale) + 1;
    }
    EXPECT_EQ(answer.points, total) << text;
  }
}

TEST(Proof, TheHolesAreExactlyWhatTheSearchMisses) {
  Budget budget;
  int complete = 0;
  for (int seed = 0; seed < 200; ++seed) {
    Random random(seed);
    const std::size_t dimension = 1 + seed % 3;
    const int radius = radius_for(dimension) + 1;
    Frog frog = random_frog(random, dimension);
    frog.start = Vector(dimension);
    SCOPED_TRACE(std::to_string(seed) + ": " + describe(frog));
    const Proof proof = prove(frog, budget);
    const Holes& holes = proof.holes;
    const bool is_complete = holes.has_families
                                 ? holes.single_count + holes.endless_count == to_int(std::ssize(holes.first))
                                 : holes.first.empty();
    complete += is_complete && !holes.first.empty() ? 1 : 0;
    const std::map<Vector, int> reached = distances(frog, radius);
    for (int tries = 0; tries < 40; ++tries) {
      const Vector point = random_point(random, dimension, radius);
      const bool is_candidate =
          std::ranges::all_of(proof.invariants, [&](const auto& rule) { return rule.holds_for(point); }) &&
          std::ranges::all_of(proof.inequalities, [&](const Vector& form) { return lattice::dot(form, point) >= 0; });
      const auto families = std::ranges::count_if(holes.first, [&](const Holes::Family& family) {
        Frog along{{Vector(dimension)}, family.point};
        std::ranges::for_each(family.rays, [&](std::size_t ray) { along.jumps.push_back(frog.jumps[ray]); });
        for (const RoundTrip& trip : proof.converse) {
          along.jumps.insert(along.jumps.end(), {trip.vector, lattice::negated(trip.vector)});
        }
        return is_candidate && reach(along, point, false, budget).steps;
      });
      ASSERT_TRUE(!reached.contains(point) || (is_candidate && families == 0));
      ASSERT_TRUE(!is_complete || !is_candidate || reached.contains(point) || families == 1);
    }
  }
  EXPECT_GT(complete, 20);
}

TEST(Proof, TheVerifierRefusesAForgedOne) {
  Budget budget;
  Proof proof = prove(frog_of("(7,2) (2,7) (-5,-10) (-10,-5)"), budget);
  proof.invariants.pop_back();
  EXPECT_THROW(verify(proof), std::logic_error);
  proof = prove(frog_of("(7,2) (2,7) (5,10) (10,5)"), budget);
  ++proof.holes.first.front().point[0];
  EXPECT_THROW(verify(proof), std::logic_error);
}

}  // namespace
}  // namespace jugada::frog
