// The searches of a rule beside plain definitions, on seeded random graphs.

#include "jugada/frog/rule_walk.hpp"

#include <gtest/gtest.h>

#include <functional>

#include "jugada/core/random.hpp"

namespace jugada::frog {
namespace {

struct Road {
  int from = 0;
  int to = 0;
  int weight = 1;
  int cost = 1;
};

/// The walk starts at 0, and its target is the last town.
struct Towns {
  Towns(std::uint64_t seed, const std::string& more) {
    Random random(seed);
    size = random.between(2, seed % 5 == 0 ? 25 : 7);
    std::string listed;
    for (int count = random.between(size, 3 * size); count > 0; --count) {
      const Road road = roads.emplace_back(
          Road{random.between(0, size - 1), random.between(0, size - 1), random.between(1, 3), random.between(0, 4)});
      for (const int number : {road.from, road.to, road.weight, road.cost}) {
        listed += std::to_string(number) + ",";
      }
    }
    rule = rules::read_rule("let R = (" + listed + "0); v -> R[4i-2] for i in 1.." + std::to_string(roads.size()) +
                                " if R[4i-3] = v weight R[4i-1] cost R[4i];" + more,
                            rules::Use::frog, {}, budget);
    walk = {.rule = &rule,
            .starts = {rules::Value(0)},
            .target = read_test(rule, "v = " + std::to_string(size - 1), {}, budget)};
  }

  Rational share(const Road& road) const {
    int total = 0;
    std::ranges::for_each(roads, [&](const Road& other) { total += other.from == road.from ? other.weight : 0; });
    return Rational(road.weight) / total;
  }

  /// Returns the weight of the walks of so many jumps to the target, or their probability.
  Rational after(int jumps, bool is_chance) const {
    std::vector<Rational> now(size);
    for (now[0] = 1; jumps > 0; --jumps) {
      std::vector<Rational> next(size);
      std::ranges::for_each(
          roads, [&](const Road& road) { next[road.to] += now[road.from] * (is_chance ? share(road) : road.weight); });
      now = next;
    }
    return now.back();
  }

  /// Solves x = gain + P x by Gauss's method, with x = 0 at the ends and wherever no end can be reached.
  Rational solved(const std::function<bool(int)>& is_end, const std::function<int(const Road&)>& gain) const {
    std::vector<bool> can_end(size);
    for (int round = 0; round < size; ++round) {
      std::ranges::for_each(roads, [&](const Road& road) {
        can_end[road.from] = can_end[road.from] || can_end[road.to] || is_end(road.to);
      });
    }
    std::vector rows(size, std::vector<Rational>(size + 1));
    for (const Road& road : roads) {
      if (can_end[road.from] && !is_end(road.from)) {
        rows[road.from][road.to] -= share(road);
        rows[road.from][size] += share(road) * gain(road);
      }
    }
    for (int pivot = size - 1; pivot >= 0; --pivot) {
      rows[pivot][pivot] += 1;
      for (int row = 0; row < pivot; ++row) {
        const Rational times = rows[row][pivot] / rows[pivot][pivot];
        for (int column = 0; column <= size; ++column) {
          rows[row][column] -= times * rows[pivot][column];
        }
      }
    }
    return rows[0][size] / rows[0][0];
  }

  /// Visits each path to the target with no town twice.
  void each_path(int at, unsigned seen, Road so_far, const std::function<void(const Road&)>& visit) const {
    if (at == size - 1) {
      visit(so_far);
    }
    for (const Road& road : roads) {
      if (road.from == at && (seen >> road.to & 1) == 0) {
        each_path(road.to, seen | 1U << road.to,
                  {0, so_far.to + 1, so_far.weight * road.weight, so_far.cost + road.cost}, visit);
      }
    }
  }

  int size = 0;
  std::vector<Road> roads;
  Budget budget;
  rules::Rule rule;
  RuleWalk walk;
};

TEST(RuleWalks, CountAsAPlainTableDoes) {
  for (std::uint64_t seed = 1; seed <= 60; ++seed) {
    Towns towns(seed, "");
    const int jumps = seed % 2 == 0 ? 9 : 700;
    const Rational count = towns.after(jumps, false);
    towns.walk.limit = {true, Int(jumps)};
    EXPECT_EQ(count_rule_walks(towns.walk, {}, towns.budget).count, count.get_num()) << seed;
    for (const int modulus : {1'000'000'007, 1000}) {
      EXPECT_EQ(count_rule_walks(towns.walk, {.modulus = modulus}, towns.budget).count, Int(count.get_num() % modulus))
          << seed;
    }
    EXPECT_EQ(find_route(towns.walk, false, towns.budget).exists, count != 0) << seed;
    EXPECT_EQ(reached_positions(towns.walk, false, towns.budget).count, count == 0 ? 0 : 1) << seed;
    towns.walk.limit = {true, Int(12)};
    EXPECT_EQ(count_rule_walks(towns.walk, {.wants_probability = true}, towns.budget).probability,
              towns.after(12, true))
        << seed;
  }
}

TEST(RuleWalks, SolveChainsAsGaussDoes) {
  int finite = 0;
  for (std::uint64_t seed = 1; seed <= 120; ++seed) {
    Towns towns(seed, "");
    const auto is_target = [&](int town) { return town == towns.size - 1; };
    const auto is_end = [&](int town) {
      return is_target(town) || std::ranges::count(towns.roads, town, &Road::from) == 0;
    };
    EXPECT_EQ(
        count_rule_walks(towns.walk, {.stops_at_first = true, .wants_probability = true}, towns.budget).probability,
        towns.solved(is_target, [&](const Road& road) { return is_target(road.to) ? 1 : 0; }))
        << seed;
    const bool ends = is_end(0) || towns.solved(is_end, [&](const Road& road) { return is_end(road.to) ? 1 : 0; }) == 1;
    finite += ends ? 1 : 0;
    EXPECT_EQ(expectation(towns.walk, nullptr, true, towns.budget),
              ends ? std::optional(towns.solved(is_end, [](const Road& road) { return road.cost; })) : std::nullopt)
        << seed;
  }
  EXPECT_GT(finite, 40);
  EXPECT_LT(finite, 120);
}

TEST(RuleWalks, FindThePathsThatAPlainRecursionFinds) {
  for (std::uint64_t seed = 1; seed <= 80; ++seed) {
    Towns towns(seed, seed % 2 == 0 ? "no repeats" : "no repeats 2v");
    if (towns.size > 12) {
      continue;
    }
    std::map<int, Int> by_length;
    Int total;
    int cheapest = 1000;
    towns.each_path(0, 1, {0, 0, 1, 0}, [&](const Road& path) {
      by_length[path.to] += path.weight;
      total += path.weight;
      cheapest = std::min(cheapest, path.cost);
    });
    EXPECT_EQ(count_rule_walks(towns.walk, {}, towns.budget).count, total) << seed;
    const Route route = find_route(towns.walk, true, towns.budget);
    ASSERT_EQ(route.exists, total != 0) << seed;
    if (route.exists) {
      const WalksAnswer longest = count_rule_walks(towns.walk, {.length = WalksQuestion::Length::most}, towns.budget);
      EXPECT_EQ(longest.length, by_length.rbegin()->first) << seed;
      EXPECT_EQ(longest.count, by_length.rbegin()->second) << seed;
      EXPECT_EQ(route.cost, cheapest) << seed;
      EXPECT_EQ(find_route(towns.walk, false, towns.budget).jumps, by_length.begin()->first) << seed;
    }
  }
}

TEST(RuleWalks, CountOnFlatArraysAsByBacktracking) {
  for (std::uint64_t seed = 1; seed <= 200; ++seed) {
    Random random(seed);
    const auto number = [&](int low, int high) { return std::to_string(random.between(low, high)); };
    const std::string text = "v -> v + " + number(1, 4) + "; " + number(2, 3) + "v; v - " + number(1, 3) + "; modulo " +
                             number(3, 12) + (random.one_in(3) ? "; no repeats v % 7" : "; no repeats");
    Budget budget;
    rules::Rule rule = rules::read_rule(text, rules::Use::frog, {}, budget);
    RuleWalk walk{.rule = &rule, .starts = {rules::Value(0), rules::Value(1)}, .is_closed = random.one_in(3)};
    walk.target = walk.is_closed ? std::nullopt : std::optional(read_test(rule, "v % 5 = " + number(0, 4), {}, budget));
    walk.allowed = read_test(rule, "v != " + number(2, 12), {}, budget);
    walk.limit =
        random.one_in(3) ? std::nullopt : std::optional(JumpLimit{random.one_in(2), Int(random.between(0, 13))});
    const WalksQuestion question{
        .stops_at_first = random.one_in(2),
        .length = !walk.limit && random.one_in(2) ? WalksQuestion::Length::most : WalksQuestion::Length::any};
    const WalksAnswer flat = count_rule_walks(walk, question, budget);
    walk.tier = rules::Tier::plain;
    const WalksAnswer plain = count_rule_walks(walk, question, budget);
    EXPECT_EQ(flat.count, plain.count) << seed;
    EXPECT_EQ(flat.length, plain.length) << seed;
  }
}

TEST(RuleWalks, GiveTheRemainderOfTheirExactCount) {
  for (std::uint64_t seed = 1; seed <= 60; ++seed) {
    Towns towns(seed, "");
    towns.walk.limit = {seed % 2 == 0, Int(seed % 3 == 0 ? 1500 : 60)};
    const bool stops_at_first = seed % 4 < 2;
    const Int count = count_rule_walks(towns.walk, {stops_at_first}, towns.budget).count.value();
    for (const int modulus : {2, 998'244'353, 2'147'483'647}) {
      EXPECT_EQ(
          count_rule_walks(towns.walk, {.stops_at_first = stops_at_first, .modulus = modulus}, towns.budget).count,
          Int(count % modulus))
          << seed;
    }
  }
}

}  // namespace
}  // namespace jugada::frog
