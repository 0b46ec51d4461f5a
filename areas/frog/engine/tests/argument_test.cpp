#include <gtest/gtest.h>

#include <algorithm>
#include <array>
#include <map>
#include <set>
#include <string>
#include <variant>

#include "jugada/frog/count_argument.hpp"
#include "jugada/frog/notation.hpp"
#include "jugada/frog/parse.hpp"
#include "jugada/frog/verify.hpp"
#include "oracle.hpp"

namespace jugada::frog::argument {
namespace {

/// Returns a region within 12 of the origin, of one of the shapes that have a template. `size` is at most 4.
std::string simple_region(Random& random, std::size_t dimension, const std::string& size) {
  const auto shift = [&] { return "(" + std::to_string(random.between(-2, 2)) + ")"; };
  if (dimension == 1) {
    return shift() + " <= x <= 3*" + size;
  }
  switch (random.between(0, 6)) {
    case 0: return "|x| + |y| <= " + size;
    case 1: return "|x - " + shift() + "| + |y + " + shift() + "| <= 2*" + size;
    case 2: return shift() + " <= x <= 2*" + size + ", |y| <= 3*" + size;
    case 3: return "x >= 0, y >= 0, x + 2y <= 2*" + size;
    case 4: return "|x| <= " + size + ", |x + y| <= 2*" + size;
    case 5: return "max(|x|, |y|) < 2*" + size + " + 1";
    default: return "0 <= x <= " + size + ", -x <= y <= x + 3";
  }
}

Int plain_count(const Frog& frog, const Region& region, int radius) {
  return to_int(std::ranges::count_if(ends(frog, radius), [&](const Vector& at) { return region.contains(at); }));
}

TEST(Refute, NeverRefutesAPointThatAPlainSearchReaches) {
  Budget budget;
  std::set<std::size_t> obstacles;
  int by_lengths = 0;
  for (int seed = 0; seed < 200; ++seed) {
    Random random(seed);
    const std::size_t dimension = std::array{1, 2, 2, 2, 3}.at(seed % 5);
    const int radius = radius_for(dimension);
    Frog frog = random_frog(random, dimension);
    if (random.one_in(4)) {
      add_walls(frog, random);
    }
    if (!random.one_in(3)) {
      frog.limit = {random.one_in(2), random.between(0, 6)};
    }
    const Points reached = ends(frog, radius);
    for (int tries = 0; tries < 8; ++tries) {
      Points targets{random_point(random, dimension, radius / 2)};
      if (tries % 2 == 0 && !reached.empty()) {
        targets.resize(tries == 0 ? 1 : 0);
        targets.push_back(reached[random.between(0, static_cast<int>(reached.size()) - 1)]);
      }
      for (const Verdict& verdict : refute(frog, targets, budget)) {
        for (const Vector& target : verdict.targets) {
          ASSERT_FALSE(verdict.is_complete() && std::ranges::count(reached, target) > 0)
              << seed << ": " << describe(frog) << " to " << point_text(target);
        }
        if (verdict.obstacle) {
          obstacles.insert(verdict.obstacle->index());
        }
        by_lengths += verdict.lengths && verdict.is_complete() ? 1 : 0;
      }
    }
  }
  EXPECT_GE(obstacles.size(), 6);  // `Tight` and `Exchange` are rare, and have their own tests.
  EXPECT_GT(by_lengths, 10);
}

TEST(Refute, ATightCeilingStopsOnlyWhatAPlainSearchMisses) {
  Budget budget;
  Frog frog{parse_jumps("(1,0) (0,1) (2,0) (0,2)"), {0, 0}};
  frog.limit = {true, 20};
  const Points reached = ends(frog, 40);
  int tight = 0;
  for (int cell = 0; cell < 12 * 12; ++cell) {
    const Vector target{14 + cell % 12, 14 + cell / 12};
    const std::optional<Obstacle> obstacle = refute(frog, {target}, budget).front().obstacle;
    ASSERT_FALSE(obstacle && std::ranges::count(reached, target) > 0) << point_text(target);
    tight += obstacle && std::holds_alternative<Tight>(*obstacle) ? 1 : 0;
  }
  EXPECT_GT(tight, 0);
}

TEST(Refute, TwoLargeCoinsMissExactlyWhatAPlainSearchMisses) {
  Budget budget;
  const Frog frog{{{19}, {23}}, {0}};
  const std::map<Vector, int> paid = distances(frog, 450);
  for (int amount = 300; amount <= 450; ++amount) {
    ASSERT_NE(refute(frog, {{amount}}, budget).front().is_complete(), paid.contains({amount})) << amount;
  }
}

TEST(Refute, AnExchangeBoundsTheFewestCoinsAndNoMore) {
  Budget budget;
  int exchanges = 0;
  for (const char* coins : {"1 5 10 25", "1 3 4", "2 7 11 20"}) {
    Frog frog{parse_jumps(coins), {0}};
    for (const auto& [amount, fewest] : distances(frog, 100)) {
      frog.limit = {false, fewest};
      ASSERT_FALSE(refute(frog, {amount}, budget).front().is_complete()) << coins << " to " << amount[0];
      frog.limit = {false, std::max(fewest - 1, 0)};
      const std::optional<Obstacle> obstacle = refute(frog, {amount}, budget).front().obstacle;
      exchanges += obstacle && std::holds_alternative<Exchange>(*obstacle) ? 1 : 0;
    }
  }
  EXPECT_GT(exchanges, 30);
}

TEST(Triangular, ItsStagesLeadToEveryPointThatKeepsItsInvariants) {
  Budget budget;
  int arrivals = 0;
  for (int seed = 0; seed < 300; ++seed) {
    Random random(seed);
    const std::size_t dimension = 1 + seed % 3;
    const Frog frog = random_frog(random, dimension);
    SCOPED_TRACE(std::to_string(seed) + ": " + describe(frog));
    const std::optional<Triangular> lattice = find_triangular(frog, budget);
    const auto keeps_invariants = [&](const Vector& move) {
      return std::ranges::all_of(lattice->invariants, [&](const auto& rule) { return rule.holds_for(move); });
    };
    ASSERT_TRUE(!lattice || std::ranges::all_of(frog.jumps, keeps_invariants));
    for (int tries = 0; lattice && tries < 40; ++tries) {
      Vector missing = random_point(random, dimension, 9);
      if (!keeps_invariants(missing)) {
        continue;
      }
      for (const Triangular::Stage& stage : lattice->stages) {
        const Int lack = lattice::dot(stage.form, missing);
        ASSERT_EQ(stage.step == 0 ? lack : Int(lack % stage.step), 0);
        if (lack != 0) {
          const Combination& way = lack > 0 ? stage.trip.plus : stage.trip.minus;
          lattice::add_multiple(missing, -abs(lack) / stage.step, displacement(frog.jumps, way));
        }
      }
      ASSERT_TRUE(lattice::is_zero(missing));
      ++arrivals;
    }
  }
  EXPECT_GT(arrivals, 500);
}

TEST(CountArgument, InARegionComesToThePlainCountForEveryN) {
  Budget budget;
  std::set<std::size_t> methods;
  int formulas = 0;
  for (int seed = 0; seed < 700; ++seed) {
    Random random(seed);
    const std::size_t dimension = seed % 5 == 0 ? 1 : 2;
    const Frog frog = seed % 7 == 0 ? Frog{unit_steps(dimension), Vector(dimension)} : random_frog(random, dimension);
    const std::uint64_t shape = random.next();
    const auto region_for = [&](const std::string& size) {
      Random same(shape);
      return simple_region(same, dimension, size);
    };
    const bool has_letter = random.one_in(3);
    const std::string text = region_for(has_letter ? "n" : "4");
    const std::optional<CountArgument> found = find_count_argument(frog, parse_region(text), budget);
    for (int n = has_letter ? 0 : 4; found && n <= 4; n += 2) {
      ASSERT_EQ(total_of(*found, n), plain_count(frog, parse_region(region_for(std::to_string(n))), 12))
          << seed << ": " << describe(frog) << " in " << text << ", n = " << n;
    }
    if (const auto* count = found ? std::get_if<RegionCount>(&*found) : nullptr) {
      methods.insert(count->method.index());
      formulas += has_letter ? 1 : 0;
    }
  }
  EXPECT_EQ(methods.size(), 4);  // All but `Endless`, which has no region.
  EXPECT_GT(formulas, 20);
}

TEST(CountArgument, WithALimitOrWallsComesToThePlainCount) {
  Budget budget;
  std::set<std::size_t> kinds;
  for (int seed = 0; seed < 600; ++seed) {
    Random random(seed);
    const std::size_t dimension = 1 + seed % 2;
    Frog frog = seed % 25 == 1 ? Frog{unit_steps(2), {0, 0}} : random_frog(random, dimension);
    if (random.one_in(3)) {
      add_walls(frog, random);
    }
    const int length = random.between(0, frog.has_walls() ? 20 : 5);
    if (!frog.has_walls() || random.one_in(2)) {
      frog.limit = {random.one_in(2), length};
    }
    if (const std::optional<CountArgument> found = find_count_argument(frog, {}, budget)) {
      ASSERT_EQ(total_of(*found, length), plain_count(frog, {}, dimension == 1 ? 50 : 22))
          << seed << ": " << describe(frog);
      kinds.insert(found->index());
    }
  }
  EXPECT_EQ(kinds.size(), 5);  // All but the two that count in a region.
}

TEST(CountArgument, DisagreesWithAWrongAnswer) {
  Budget budget;
  const Frog frog{.jumps = unit_steps(2), .start = {0, 0}, .limit = JumpLimit{true, std::nullopt}};
  const CountArgument squares = find_count_argument(frog, {}, budget).value();
  EXPECT_TRUE(agrees(squares, frog, {.formula = lattice::Formula{{}, {{1, 2, 1}}}}));
  EXPECT_FALSE(agrees(squares, frog, {.formula = lattice::Formula{{}, {{1, 1, 2}}}}));
  EXPECT_FALSE(agrees(squares, frog, {.formula = lattice::Formula{{0}, {{1, 2, 1}}}}));
}

TEST(CoinTable, HoldsTheLeastAmountOfEachClass) {
  int tables = 0;
  for (int seed = 0; seed < 100; ++seed) {
    Random random(seed);
    const std::set<Vector> coins{{random.between(2, 12)}, {random.between(0, 25)}, {random.between(3, 25)}};
    const Frog frog{{coins.begin(), coins.end()}, {0}};
    const std::optional<CoinTable> table = coin_table(frog.jumps);
    if (!table) {
      continue;
    }
    std::map<Int, Int> least;
    for (const auto& [amount, jumps] : distances(frog, 300)) {
      least.try_emplace(amount[0] % table->coins[0][0], amount[0]);
    }
    ASSERT_EQ(table->rows.size(), least.size()) << describe(frog);
    for (const CoinTable::Row& row : table->rows) {
      ASSERT_EQ(row.least, least.at(row.least % table->coins[0][0])) << describe(frog);
      ASSERT_EQ(displacement(table->coins, row.way), Vector{row.least});
    }
    ++tables;
  }
  EXPECT_GT(tables, 80);
}

}  // namespace
}  // namespace jugada::frog::argument
