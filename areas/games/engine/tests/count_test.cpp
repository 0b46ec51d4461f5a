#include "jugada/games/count.hpp"

#include <gmock/gmock.h>

#include <array>
#include <functional>

#include "jugada/core/error.hpp"
#include "plain_search.hpp"

namespace jugada::games {
namespace {

Count count(const Rules& rules, Play play, const CountQuestion& question) {
  Budget budget;
  Resources resources{budget};
  return count_positions(rules, play, question, resources);
}

std::string random_rule(Random& random) {
  return pick(random, {std::string("nim"), std::string("fibonacci"), random_octal_code(random, 3),
                       random_subtraction_set(random), random_window_rule(random), random_cyclic_rule(random)});
}

TEST(Count, MatchesPlainSearchOnSumsOfMembers) {
  Random random(1);
  for (int trial = 0; trial < 300; ++trial) {
    const std::string rule = trial % 4 == 0 ? "nim" : random_rule(random);
    const Rules rules = parse_rules(rule);
    const Play play = random.one_in(2) ? Play::normal : Play::misere;
    const int heaps = random.between(1, 3);
    const bool has_pairs = heaps < 3 && random.one_in(3);
    const int last = random.between(0, rule == "nim" && !has_pairs ? 9 : 4);
    const int first = random.between(0, last);
    const std::string range = std::to_string(first) + ".." + std::to_string(last);
    const CountQuestion question{
        .family = parse_family(rules, has_pairs ? "[n, n / 2] for n in " + range : range),
        .heaps = heaps,
        .is_unordered = random.one_in(2),
        .modulus = random.one_in(2) ? std::optional<Int>(random.between(1, 12)) : std::nullopt};
    PlainSearch plain(rules, play);
    std::array<Int, 3> expected;
    const std::function<void(const Position&, int, int)> extend = [&](const Position& position, int left, int least) {
      expected.at(static_cast<std::size_t>(left == 0 ? plain.outcome(position) : Outcome::loss)) += left == 0 ? 1 : 0;
      for (int heap = least; left > 0 && heap <= last; ++heap) {
        Position longer = position;
        longer.push_back(complete_heap(rules, {heap}));
        longer.resize(longer.size() + (has_pairs ? 1 : 0), complete_heap(rules, {heap / 2}));
        extend(longer, left - 1, question.is_unordered ? heap : first);
      }
    };
    extend({}, heaps, first);
    for (Int& number : expected) {
      number = question.modulus ? Int(number % *question.modulus) : number;
    }
    const Count answer = count(rules, play, question);
    ASSERT_EQ((std::array{answer.losing, answer.winning, answer.draws}), expected)
        << trial << ": " << rule << " " << range;
  }
}

TEST(Count, WeighsAndListsARangeLikeItsMembersOneByOne) {
  Random random(2);
  for (int trial = 0; trial < 100; ++trial) {
    const std::string rule = pick(
        random, {std::string(".07"), std::string("nim"), random_subtraction_set(random), random_window_rule(random)});
    const Rules rules = parse_rules(rule);
    const Play play = rule != ".07" && random.one_in(2) ? Play::misere : Play::normal;
    const Int first = random.one_in(3) ? Int(Int(1) << 70) : Int(random.between(0, 60));
    const std::string range = first.get_str() + ".." + Int(first + random.between(0, 400)).get_str();
    const std::string weight = pick(random, {"1", "n", "n^3 - 7n", "(n + 1) * (2 - n)", "n % 7", "n / 2"});
    const auto answer = [&](const std::string& text) {
      const Family family = parse_family(rules, text);
      return count(rules, play, {.family = family, .weight = parse_weight(family, weight), .lists = true});
    };
    const Count whole = answer(range);
    const Count members = answer("n + 0 for n in " + range);
    SCOPED_TRACE(rule + " " + range + " " + weight);
    ASSERT_EQ(whole.total, members.total);
    ASSERT_EQ(whole.losing, members.losing);
    ASSERT_EQ(whole.weight, members.weight);
    ASSERT_EQ(whole.losing_positions, members.losing_positions);
  }
}

TEST(Count, ReducesManyUnorderedHeapsLikeTheExactCount) {
  Random random(3);
  for (int trial = 0; trial < 60; ++trial) {
    const Rules rules = parse_rules(random_subtraction_set(random));
    CountQuestion question{.family = parse_family(rules, "1.." + std::to_string(random.between(1, 300))),
                           .heaps = random.between(2, 80),
                           .is_unordered = true};
    const Count exact = count(rules, Play::normal, question);
    question.modulus = pick(random, {1, 64, 720, 1'000'000, 1'000'000'007, random.between(2, 200)});
    const Count reduced = count(rules, Play::normal, question);
    ASSERT_EQ(reduced.total, exact.total % *question.modulus) << trial;
    ASSERT_EQ(reduced.losing, exact.losing % *question.modulus) << trial;
  }
}

TEST(Count, ReachesHugeRangesOnlyByProof) {
  const auto losing = [](const char* rule, const char* range, int heaps) {
    const Rules rules = parse_rules(rule);
    return count(rules, Play::normal, {.family = parse_family(rules, range), .heaps = heaps}).losing;
  };
  // Any two heaps below 2^100 have exactly one third that balances them.
  EXPECT_EQ(losing("nim", "0..2^100-1", 3), Int(1) << 200);
  EXPECT_EQ(losing("sub:1..3", "0..2^100-1", 3), Int(1) << 298);
  EXPECT_THROW(losing("grundy", "1..10^18", 1), LimitReached);
  EXPECT_THROW(losing("n -> n - 1; n - 2 if n > 1", "1..10^18", 1), LimitReached);
}

TEST(Count, CountsAMemberOfOverlappingRangesOnce) {
  const Rules rules = parse_rules("nim");
  EXPECT_EQ(count(rules, Play::normal, {.family = parse_family(rules, "n for n in {1..5, 3..8, 4}")}).total, 8);
  EXPECT_EQ(count(rules, Play::normal, {.family = parse_family(rules, "n / 2 for n in 1..8")}).total, 8);
}

}  // namespace
}  // namespace jugada::games
