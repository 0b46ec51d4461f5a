#include "jugada/patterns/pattern.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <cstdlib>
#include <iostream>

#include "guessing/table.hpp"
#include "jugada/patterns/arguments.hpp"
#include "jugada/patterns/rule_kinds.hpp"
#include "jugada/patterns/term_writer.hpp"
#include "random_games.hpp"

namespace jugada::patterns {
namespace {

using games::Outcome;
using games::Play;

struct Found {
  explicit Found(const std::string& text, Play convention = Play::normal)
      : rule(rules::read_rule(text, rules::Use::game, {}, budget)),
        play(convention),
        pattern(find_pattern({rule, play}, Effort::full, budget)) {}

  std::string losing() const {
    return pattern.status == Pattern::Status::proven ? TermWriter{pattern.heaps.names}.write(pattern.losing)
                                                     : "not proven";
  }

  Budget budget;
  rules::Rule rule;
  Play play;
  Pattern pattern;
};

/// The box is past every number of the random rules. It is smaller where a heap has as many moves as tokens.
PlainGame plain_table(Found& found) {
  const bool is_dense = std::ranges::any_of(found.pattern.model->moves, [](const Move& move) {
    return !move.loops.empty() && !move.loops[0].high.is_constant() && move.loops[0].high->key.size() < 40;
  });
  const std::size_t width = found.rule.head.size();
  std::vector<Point> heaps;
  each_small_heap(found.pattern.heaps,
                  is_dense     ? width == 1 ? 700 : 4000
                  : width == 1 ? 8000
                               : 20'000,
                  [&](const Point& heap, std::int64_t /*shell*/) { return heaps.push_back(heap), true; });
  return {found.rule, found.play, heaps, found.budget};
}

std::string name_of(const Point& heap) { return TermWriter().write(as_terms(heap)); }

std::optional<Point> reply_at(const Pattern& pattern, const Point& heap) {
  const auto reply = std::ranges::find_if(pattern.replies, [&](const Reply& own) { return holds_at(own.when, heap); });
  return reply == pattern.replies.end() ? std::nullopt : std::optional(value_at(reply->to, heap));
}

void check_proof(const Pattern& pattern, const PlainGame& plain) {
  for (const auto& [heap, entry] : plain.entries) {
    ASSERT_NE(entry.outcome, Outcome::draw) << name_of(heap);
    ASSERT_EQ(holds_at(pattern.losing, heap), entry.outcome == Outcome::loss) << name_of(heap);
    if (entry.outcome == Outcome::win) {
      const std::optional<Point> to = reply_at(pattern, heap);
      ASSERT_TRUE(entry.options.empty() ||
                  (to && std::ranges::count(entry.options, *to) > 0 && plain.entries.at(*to).outcome == Outcome::loss))
          << name_of(heap);
      continue;
    }
    ASSERT_GE(value_at(pattern.measure.value, heap), 0) << name_of(heap);
    for (const Point& option : entry.options) {
      ASSERT_TRUE(plain.entries.at(option).options.empty() ||
                  value_at(pattern.measure.value, *reply_at(pattern, option)) < value_at(pattern.measure.value, heap))
          << name_of(heap);
    }
  }
}

/// Each heap is in exactly one case, which tells the truth about it.
void check_argument(const ByCases& facts, const PlainGame& plain) {
  for (const auto& [heap, entry] : facts.primes.empty() ? plain.entries : decltype(plain.entries)()) {
    int cases = 0;
    for (const ByCases::Case& own : facts.cases) {
      Point parameters(heap.size());
      bool is_inside = true;
      for (std::size_t at = 0; at < heap.size(); ++at) {
        const Node sum = as_sum(own.heap[at]);
        parameters[at] = sum.parts.empty() ? 0 : (heap[at] - sum.number) / sum.factors[0];
        is_inside = is_inside && (sum.parts.empty() || sum.parts[0]->bounds.contains(parameters[at]));
      }
      if (!is_inside || value_at(own.heap, parameters) != heap) {
        continue;
      }
      ++cases;
      std::vector<Point> results;
      std::ranges::for_each(
          own.results, [&](const ByCases::Result& result) { results.push_back(value_at(result.heap, parameters)); });
      ASSERT_EQ(own.loses, entry.outcome == Outcome::loss);
      for (const Point& option : own.loses ? entry.options : results) {
        ASSERT_GT(std::ranges::count(own.loses ? results : entry.options, option), 0);
        ASSERT_NE(plain.entries.at(option).outcome, entry.outcome);
      }
      ASSERT_TRUE(!results.empty() || entry.options.empty());
    }
    ASSERT_EQ(cases, 1) << name_of(heap);
  }
}

void check_argument(const ByRemainders& facts, const PlainGame& plain) {
  for (const auto& [heap, entry] : plain.entries) {
    const FastInt tokens = facts.goal ? *facts.goal - heap[0] : heap[0];
    const FastInt residue = tokens % facts.modulus;
    if (tokens <= 0) {
      continue;
    }
    ASSERT_EQ(facts.losing.contains(residue), entry.outcome == Outcome::loss) << tokens.word();
    ASSERT_TRUE(!entry.options.empty() || (entry.outcome == Outcome::win) == facts.is_misere) << tokens.word();
    for (const Point& option : entry.outcome == Outcome::loss ? entry.options : std::vector<Point>()) {
      ASSERT_TRUE(facts.residues.contains(abs(option[0] - heap[0]) % facts.modulus)) << tokens.word();
    }
    for (const ByRemainders::Step& step : facts.steps) {
      const FastInt amount = step.amount.value_or(residue - step.target);
      const Point to = {facts.goal ? heap[0] + amount : heap[0] - amount};
      ASSERT_TRUE(!step.residues.contains(residue) || (facts.is_misere && tokens < facts.least_amount) ||
                  (std::ranges::count(entry.options, to) > 0 && plain.entries.at(to).outcome == Outcome::loss))
          << tokens.word();
    }
  }
}

void check_argument(const Chain& chain, const PlainGame& plain) {
  Budget budget;
  for (const auto& [heap, entry] : plain.entries) {
    ASSERT_EQ(chain.last_up_to(heap[0], budget) == heap[0], entry.outcome == Outcome::loss) << heap[0].word();
    for (FastInt to = 0; to < heap[0]; to += 7) {
      ASSERT_EQ(std::ranges::count(entry.options, Point{to}) > 0,
                chain.bottom * heap[0] <= chain.top * to + chain.extra);
    }
  }
}

void check_argument(const ByReach& facts, const PlainGame& plain) {
  for (const auto& [heap, entry] : plain.entries) {
    const FastInt farthest = std::min(value_at(facts.reach, heap), facts.losing.back());
    ASSERT_EQ(std::ranges::count(facts.losing, heap[0]) > 0 || heap[0] > facts.losing.back(),
              entry.outcome == Outcome::loss);
    ASSERT_EQ(std::max<FastInt>(farthest - heap[0], 0), std::ssize(entry.options));
  }
}

void check_argument(const ByParity& /*facts*/, const PlainGame& plain) {
  for (const auto& [heap, entry] : plain.entries) {
    Point even = heap;
    std::ranges::for_each(even, [](FastInt& number) { number -= number % 2; });
    ASSERT_EQ(even == heap, entry.outcome == Outcome::loss);
    ASSERT_TRUE(even == heap || std::ranges::count(entry.options, even) > 0);
  }
}

void check_argument(const ByBalance& facts, const PlainGame& plain) {
  for (const auto& [heap, entry] : plain.entries) {
    const int side = (value_at(facts.form, heap) - facts.value).sign();
    const auto own = std::ranges::find(facts.replies, side, &ByBalance::Side::side);
    ASSERT_EQ(side == 0, entry.outcome == Outcome::loss);
    ASSERT_TRUE(side == 0 ||
                (own != facts.replies.end() && std::ranges::count(entry.options, value_at(own->reply.to, heap)) > 0));
  }
}

int setting(const char* name, int usual) {
  const char* const text = std::getenv(name);
  return text == nullptr ? usual : std::atoi(text);
}

/// JUGADA_RULES and JUGADA_FIRST_RULE choose a longer run.
TEST(Patterns, EveryProofOfARandomRuleAgreesWithAPlainTable) {
  const int first = setting("JUGADA_FIRST_RULE", 0);
  const int count = setting("JUGADA_RULES", 40);
  int decided = 0;
  int argued = 0;
  for (int seed = first; seed < first + count; ++seed) {
    Random random(seed);
    const std::string text = random_game(random);
    Found found(text, random.one_in(4) ? Play::misere : Play::normal);
    SCOPED_TRACE("rule " + std::to_string(seed) + ": " + text + (found.play == Play::misere ? " --misere" : ""));
    if (found.pattern.decides()) {
      ++decided;
      const PlainGame plain = plain_table(found);
      if (found.pattern.status == Pattern::Status::proven) {
        check_proof(found.pattern, plain);
      }
      if (const std::optional<HeapArgument> argument = argument_for(found.pattern, found.budget)) {
        ++argued;
        std::visit([&](const auto& facts) { check_argument(facts, plain); }, *argument);
      }
    }
  }
  std::cout << count << " rules: " << decided << " proven, " << argued << " with an argument by hand\n";
  EXPECT_GT(2 * decided, count);
}

TEST(Patterns, CoverBinaryDigitsGoalsPlayersAndManyVariables) {
  EXPECT_EQ(Found("(n, m) -> (n - k, k) for k in 1..m").losing(), "n = 0 or m < 2^valuation(2, n)");
  EXPECT_EQ(Found("n -> n - 1; n/2 if n > 0").losing(), "n = 0 or valuation(2, n) % 2 = 1");
  EXPECT_EQ(Found("n -> n - k for k in 1..2024").losing(), "n % 2025 = 0");
  EXPECT_EQ(Found("n -> n + k for k in 1..3; lose if n >= 10^18").losing(), "n <= 999999999999999999 and n % 4 = 3");
  EXPECT_EQ(Found("(a, b) -> (a - 2k, b + k) for k in 1..a/2; (a + k, b - 2k) for k in 1..b/2").losing(),
            "abs(a - b) <= 1");
  EXPECT_EQ(Found("(a, b, c, d) -> (a + k, b - k, c, d) for k in 1..b; (a, b + k, c - k, d) for k in 1..c; (a, b, c + "
                  "k, d - k) for k in 1..d")
                .losing(),
            "b = d");
  EXPECT_EQ(Found("players A, B; n -> A: n - 1; n - 2; B: n - 2; n - 3").pattern.status, Pattern::Status::proven);
}

TEST(Patterns, AreNotProvenWherePlayMayNotEndOrTheRuleFails) {
  for (const char* text :
       {"n -> n - 1; n - 2; n + 1 if n = 600", "n -> n - 1; n - 2; n + 1 if n = 6*10^12", "n -> n - 1; n if n = 10^9",
        "n -> n - 1; draw if n = 10^9", "n -> n - 1 if 1/(n - 10^9) < 5"}) {
    EXPECT_EQ(Found(text).pattern.status, Pattern::Status::none) << text;
  }
}

TEST(Patterns, TakeTheSameWorkOnEveryRun) {
  const std::string text = "n -> n - k for k in 1..n if k is power of 4";
  EXPECT_EQ(Found(text).budget.spent(), Found(text).budget.spent());
  EXPECT_LT(Found(text).budget.spent(), 30'000'000U);
}

TEST(RuleKinds, AreKnownByWhatTheMovesDo) {
  Budget budget;
  const auto read = [&](const char* text) { return rules::read_rule(text, rules::Use::game, {}, budget); };
  const auto classic = [&](const char* text) { return classic_of({read(text)}, budget); };
  EXPECT_EQ(
      classic("(x, y) -> (x - j, y - j) for j in 1..min(x, y); (x - j, y) for j in 1..x; (x, y - j) for j in 1..y"),
      Classic::wythoff);
  EXPECT_EQ(classic("(x, y) -> (x - j, y) for j in 1..x; (x, y - j) for j in 1..y"), Classic::nim);
  EXPECT_EQ(classic("(x, y) -> (x - j, y) for j in 1..min(x, 10^9); (x, y - j) for j in 1..y"), Classic::none);
  EXPECT_TRUE(only_cuts_in_two(read("n -> [k, n - k] for k in 1..n - 1"), budget));
  EXPECT_FALSE(only_cuts_in_two(read("n -> [k, n - k] for k in 2..n - 2"), budget));
  EXPECT_FALSE(only_cuts_in_two(read("n -> [k, n - k] for k in 0..n"), budget));
  EXPECT_TRUE(only_shrinks(read("n -> n - 1; [k, n - 2 - k] for k in 0..n"), budget));
  EXPECT_FALSE(only_shrinks(read("n -> n - 1; [0, n] if n = 10^9"), budget));
  EXPECT_EQ(amounts_of(read("n -> n - 1; n - k for k in 3..4"), budget), Ranges::of({1, 3, 4}));
  EXPECT_FALSE(amounts_of(read("n -> n - 1; n - 3 if n != 10^9"), budget));
}

}  // namespace
}  // namespace jugada::patterns
