#include "jugada/frog/paths.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <set>

#include "jugada/frog/parse.hpp"
#include "jugada/frog/verify.hpp"
#include "oracle.hpp"
#include "series.hpp"

namespace jugada::frog {
namespace {

using Layers = std::vector<std::map<Vector, Int>>;

/// Returns, for 0 to `jumps` jumps, the number of multisets of jumps that lead to each point.
Layers choices_by_length(const Frog& frog, int jumps) {
  Layers layers(jumps + 1);
  layers[0][frog.start] = 1;
  for (const Vector& jump : frog.jumps) {
    for (int used = 0; used < jumps; ++used) {
      for (const auto& [from, ways] : layers[used]) {
        layers[used + 1][lattice::difference(from, lattice::negated(jump))] += ways;
      }
    }
  }
  return layers;
}

/// Returns how many of the counted walks have each number of jumps.
std::vector<Int> plain_arrivals(const Frog& frog, const PathsQuestion& question, int jumps) {
  std::vector<Int> arrivals;
  for (const auto& layer : question.is_unordered
                               ? choices_by_length(frog, jumps)
                               : walks_by_length(frog, jumps, question.stops_at_first ? question.targets : Places())) {
    Int& total = arrivals.emplace_back();
    std::ranges::for_each(layer,
                          [&](const auto& end) { total += question.targets.contains(end.first) ? end.second : 0; });
  }
  return arrivals;
}

PathsQuestion random_question(Random& random, Frog& frog, bool needs_walls) {
  const std::size_t dimension = frog.dimension();
  PathsQuestion question;
  if (random.one_in(2)) {
    std::set<Vector> points{random_point(random, dimension, 2)};
    Vector end = frog.start;
    for (int left = random.between(1, 3); left > 0; --left) {
      lattice::add_multiple(end, 1, frog.jumps[random.next() % frog.jumps.size()]);
    }
    points.insert(end);
    question.targets = {{points.begin(), points.end()}};
  } else {
    question.targets = {.region = parse_region(random_region(random, dimension, "3", true) + ", x > 0")};
  }
  question.is_unordered = !needs_walls && random.one_in(3);
  if (needs_walls || (!question.is_unordered && random.one_in(3))) {
    add_walls(frog, random);
  }
  question.stops_at_first = !question.is_unordered && random.one_in(2);
  question.modulus = random.one_in(4) ? std::optional<Int>(random.between(1, 9)) : std::nullopt;
  return question;
}

void expect_sum(const Frog& frog, const PathsQuestion& question, const PathsAnswer& answer,
                const std::vector<Int>& arrivals) {
  Int total = 0;
  Rational probability = 0;
  Rational chance = 1;
  for (const Int& walks : arrivals) {
    total += walks;
    probability += chance * walks;
    chance /= to_int(std::ssize(frog.jumps));
  }
  ASSERT_EQ(answer.count, question.modulus ? Int(total % *question.modulus) : total);
  ASSERT_EQ(answer.probability, question.wants_probability ? std::optional(probability) : std::nullopt);
}

bool is_positive(const Int& number) { return number > 0; }

TEST(Paths, WithALimitOrTheFewestMatchPlainLayers) {
  Budget budget;
  for (int seed = 0; seed < 300; ++seed) {
    Random random(seed);
    Frog frog = random_frog(random, 1 + seed % 4);
    PathsQuestion question = random_question(random, frog, false);
    question.wants_probability = question.stops_at_first;
    question.wants_fewest = random.one_in(3);
    const int jumps = question.wants_fewest ? 4 : random.between(0, 4);
    std::vector<Int> arrivals = plain_arrivals(frog, question, jumps);
    if (!question.wants_fewest) {
      frog.limit = {random.one_in(2), jumps};
      std::fill_n(arrivals.begin(), frog.limit->is_exact ? jumps : 0, 0);
    }
    SCOPED_TRACE(std::to_string(seed) + ": " + describe(frog));
    const PathsAnswer answer = count_paths(frog, question, budget);
    if (question.wants_fewest) {
      const auto first = std::ranges::find_if(arrivals, is_positive);
      if (first == arrivals.end() && answer.fewest) {
        ASSERT_GT(*answer.fewest, jumps);
        continue;
      }
      ASSERT_EQ(answer.fewest.value_or(jumps + 1), to_int(first - arrivals.begin()));
      arrivals.erase(first == arrivals.end() ? first : first + 1, arrivals.end());
    }
    ASSERT_NO_FATAL_FAILURE(expect_sum(frog, question, answer, arrivals));
  }
}

TEST(Paths, CountAJumpAsManyTimesAsItHasCopies) {
  Budget budget;
  for (int seed = 0; seed < 150; ++seed) {
    Random random(seed);
    Frog frog = random_frog(random, 1 + seed % 3);
    PathsQuestion question = random_question(random, frog, false);
    question.wants_probability = !question.is_unordered;
    Frog repeated = frog;
    for (const Vector& jump : frog.jumps) {
      question.copies.push_back(random.between(1, 3));
      repeated.jumps.insert(repeated.jumps.end(), question.copies.back() - 1, jump);
    }
    const int jumps = random.between(0, 3);
    std::vector<Int> arrivals = plain_arrivals(repeated, question, jumps);
    std::fill_n(arrivals.begin(), jumps, 0);
    frog.limit = {true, jumps};
    SCOPED_TRACE(std::to_string(seed) + ": " + describe(frog));
    ASSERT_NO_FATAL_FAILURE(expect_sum(repeated, question, count_paths(frog, question, budget), arrivals));
  }
}

TEST(Paths, AmongWallsAreInfiniteExactlyIfSomeRepeatsAPoint) {
  Budget budget;
  int endless = 0;
  for (int seed = 0; seed < 200; ++seed) {
    Random random(seed);
    Frog frog = random_frog(random, 1 + seed % 4);
    PathsQuestion question = random_question(random, frog, true);
    SCOPED_TRACE(std::to_string(seed) + ": " + describe(frog));
    const int points = static_cast<int>(distances(frog, radius_for(frog.dimension())).size());
    if (points > 30) {
      continue;
    }
    // A walk with as many jumps as there are points has a loop, and with loops there is one less than twice as long.
    const std::vector<Int> arrivals = plain_arrivals(frog, question, 2 * points);
    const bool is_endless = std::any_of(arrivals.begin() + points, arrivals.end(), is_positive);
    question.wants_probability = question.stops_at_first && !is_endless;
    const PathsAnswer answer = count_paths(frog, question, budget);
    if (is_endless) {
      ++endless;
      ASSERT_FALSE(answer.count || answer.loop.empty());
      ASSERT_NO_THROW(verify(frog, answer));
    } else {
      ASSERT_NO_FATAL_FAILURE(expect_sum(frog, question, answer, arrivals));
    }
  }
  EXPECT_GT(endless, 20);
}

TEST(Paths, WithNoWallsAreFiniteIfEveryJumpRises) {
  Budget budget;
  for (int seed = 0; seed < 120; ++seed) {
    Random random(seed);
    Frog frog = random_frog(random, 1 + seed % 4);
    std::ranges::for_each(frog.jumps, [](Vector& jump) { jump[0] = 2 * abs(jump[0]) + (jump[0] < 0 ? 0 : 1); });
    PathsQuestion question = random_question(random, frog, false);
    question.targets = {.region = parse_region(seed % 2 == 0 ? "x = 4" : "2 <= x <= 4")};
    SCOPED_TRACE(std::to_string(seed) + ": " + describe(frog));
    ASSERT_NO_FATAL_FAILURE(
        expect_sum(frog, question, count_paths(frog, question, budget), plain_arrivals(frog, question, 6)));
  }
}

TEST(Paths, FarTargetsOnTheLineMatchTheRecurrence) {
  Budget budget;
  for (int seed = 0; seed < 100; ++seed) {
    SCOPED_TRACE(seed);
    Random random(seed);
    std::set<std::size_t> jumps;
    Frog frog{.start = {random.between(-9, 9)}};
    for (int left = random.between(1, 4); left > 0; --left) {
      if (const int jump = random.between(1, 9) * (1 + seed % 2); jumps.insert(jump).second) {
        frog.jumps.push_back({jump});
      }
    }
    const std::size_t far = random.between(1000, 1100);
    std::vector<Int> ordered(far + 1);
    std::vector<Int> unordered(far + 1);
    ordered[0] = unordered[0] = 1;
    for (std::size_t at = 1; at <= far; ++at) {
      std::ranges::for_each(jumps, [&](std::size_t jump) { ordered[at] += jump <= at ? ordered[at - jump] : 0; });
    }
    for (const std::size_t jump : jumps) {
      for (std::size_t at = jump; at <= far; ++at) {
        unordered[at] += unordered[at - jump];
      }
    }
    const Int last = frog.start[0] + static_cast<int>(far);
    const Region three = parse_region(Int(last - 2).get_str() + " <= x <= " + last.get_str());
    PathsQuestion question{.targets = seed % 3 == 0 ? Places{.region = three} : Places{{{last}}},
                           .is_unordered = random.one_in(2),
                           .modulus = random.one_in(2) ? std::optional<Int>(random.between(1, 1000)) : std::nullopt};
    const std::vector<Int>& ways = question.is_unordered ? unordered : ordered;
    expect_sum(frog, question, count_paths(frog, question, budget), {ways.end() - (seed % 3 == 0 ? 3 : 1), ways.end()});
    const std::size_t near = random.between(0, 12);
    ASSERT_EQ(sequences({jumps.begin(), jumps.end()}, {static_cast<int>(near)}, budget), ordered[near]);
    ASSERT_EQ(partitions({jumps.begin(), jumps.end()}, {static_cast<int>(near)}, budget), unordered[near]);
  }
}

TEST(Paths, ALargeGridGivesABinomial) {
  Budget budget;
  Int binomial;
  mpz_bin_uiui(binomial.get_mpz_t(), 750, 350);
  const Frog frog{parse_jumps("(1,0) (0,1)"), {0, 0}};
  EXPECT_EQ(count_paths(frog, {.targets = {{{400, 350}}}}, budget).count, binomial);
  EXPECT_EQ(count_paths(frog, {.targets = {{{400, 350}}}, .modulus = 1'000'003}, budget).count,
            Int(binomial % 1'000'003));
}

TEST(Paths, FarChoicesAreThePointsOfAPolyhedron) {
  Budget budget;
  const Frog frog{parse_jumps("(1,0) (0,1) (1,1) (2,0)"), {0, 0}};
  const Int half = parse_number("10^30");
  // With k diagonal jumps, (2h - k)/2 + 1 ways are left to go across, rounded down.
  EXPECT_EQ(count_paths(frog, {.targets = {{{2 * half, 2 * half}}}, .is_unordered = true}, budget).count,
            Int((half + 1) * (half + 1)));
}

TEST(Paths, AnOpenSearchFindsALoopOrThatNoTargetIsLeft) {
  Budget budget;
  Frog frog{parse_jumps("1 -1"), {0}};
  EXPECT_EQ(count_paths(frog, {.targets = {{{5}}}, .stops_at_first = true}, budget).count, std::nullopt);
  frog.avoid.points = {{5}};
  EXPECT_EQ(count_paths(frog, {.targets = {{{5}}}}, budget).count, 0);
  EXPECT_EQ(count_paths({parse_jumps("2 3"), {0}}, {}, budget).count, std::nullopt);
}

}  // namespace
}  // namespace jugada::frog
