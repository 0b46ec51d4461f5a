#include <gmock/gmock.h>

#include "jugada/core/error.hpp"
#include "notation/machine.hpp"
#include "plain_search.hpp"

namespace jugada::games {
namespace {

std::string random_sum(Random& random, int depth, bool has_k) {
  if (depth == 0 || random.one_in(4)) {
    return random.one_in(3) ? std::to_string(random.between(0, 9)) : has_k && random.one_in(2) ? "k" : "n";
  }
  const std::string a = random_sum(random, depth - 1, has_k);
  const std::string b = random_sum(random, depth - 1, has_k);
  return pick<std::string>(random, {"(" + a + " + " + b + ")", "(" + a + " - " + b + ")", "(" + a + " - " + b + ")",
                                    "(" + a + " * " + b + ")", "(" + a + " / " + b + ")", "(" + a + " % " + b + ")",
                                    "(" + a + ")^2", "min(" + a + ", " + b + ")", "max(" + a + ", " + b + ")",
                                    "gcd(" + a + ", " + b + ")", "abs(" + a + ")", "isqrt(" + a + ")", "(-" + a + ")"});
}

std::string random_set(Random& random, bool has_k) {
  const std::string a = random_sum(random, 1, has_k);
  const std::string b = random_sum(random, 1, has_k);
  return pick<std::string>(
      random, {a + ".." + b, "-70..10n", "{" + a + ", 2.." + b + "}", "divisors(" + a + ")", "digits(" + a + ")"});
}

std::string random_test(Random& random, int depth) {
  if (depth > 0 && random.one_in(2)) {
    const std::string first = random_test(random, depth - 1);
    const std::string second = random_test(random, depth - 1);
    return pick<std::string>(random, {"not " + first, first + " and " + second, "(" + first + " or " + second + ")"});
  }
  const std::string a = random.one_in(2) ? "k" : random_sum(random, 1, true);
  const std::string b = random_sum(random, 1, random.one_in(3));
  const std::string sign = pick(random, {" < ", " <= ", " = ", " != ", " > ", " >= "});
  const std::string kind = pick(random, {"even", "odd", "prime", "square", "cube", "fibonacci", "not prime"});
  return pick<std::string>(random, {a + sign + b, "1 < " + a + sign + b, a + " | " + b, a + " is " + kind,
                                    a + " is " + kind, a + " is power of " + b, a + " in " + random_set(random, true)});
}

/// Returns nothing if the rule is undefined at the heap.
std::optional<std::set<Position>> compiled_options(const Rules& rules, const std::vector<Word>& heap) {
  Budget budget;
  std::set<Position> options;
  try {
    EXPECT_EQ(Machine(*rules.tree, budget)
                  .list(heap,
                        [&](const Batch& batch) {
                          for (std::size_t index = 0; index < batch.count; ++index) {
                            options.insert(to_position(batch[index], heap.size(), heap.size()));
                          }
                          return true;
                        }),
              Listing::whole);
  } catch (const InputError&) {
    return std::nullopt;
  }
  return options;
}

std::vector<int> numbers_after(const std::string& rule, Word heap) {
  const std::set<Position> options = *compiled_options(parse_rules(rule), {heap});
  std::vector<int> numbers;
  numbers.reserve(options.size());
  for (const Position& option : options) {
    numbers.push_back(static_cast<int>(option[0][0].get_si()));
  }
  return numbers;
}

TEST(Bytecode, MatchesTheInterpreterOnRandomRules) {
  Random random(1);
  int with_options = 0;
  for (int trial = 0; trial < 3000; ++trial) {
    std::string rule = "n -> [" + random_sum(random, 2, true);
    rule += (random.one_in(3) ? ", " + random_sum(random, 1, true) : "") + "] for k in ";
    rule += random_set(random, false);
    rule += random.one_in(4) ? "" : " if " + random_test(random, 2);
    const Rules rules = parse_rules(rule);
    const int heap = random.between(0, 30);
    std::optional<std::set<Position>> expected;
    try {
      expected = PlainSearch(rules, Play::normal).options({heap});
      with_options += expected->empty() ? 0 : 1;
    } catch (const InputError&) {
      expected.reset();
    }
    ASSERT_EQ(compiled_options(rules, {heap}), expected) << rule << " at " << heap;
  }
  EXPECT_GT(with_options, 1000);
}

TEST(Notation, WritesARuleThatReadsBackAsTheSameGame) {
  Random random(2);
  for (int trial = 0; trial < 500; ++trial) {
    std::string rule = "n -> " + random_sum(random, 2, true) + " for k in ";
    rule += random_set(random, false);
    rule += " if " + random_test(random, 2);
    const Rules rules = parse_rules(rule);
    const std::string written = rules_text(rules, trial % 2 == 0 ? Language::es : Language::en);
    const int heap = random.between(0, 30);
    ASSERT_EQ(compiled_options(parse_rules(written), {heap}), compiled_options(rules, {heap}))
        << rule << ": " << written;
  }
}

TEST(Notation, FollowsItsPrecedenceAndRounding) {
  using testing::ElementsAre;
  EXPECT_THAT(numbers_after("n -> 2^3^2 - 2n * 3 - 1", 5), ElementsAre(481));
  EXPECT_THAT(numbers_after("n -> 10 + (0 - n) / 2; (0 - n) mod 3; 30 + -2**2", 5), ElementsAre(1, 7, 26));
  EXPECT_THAT(numbers_after("n -> k for k in 1..9 if not k > 2 and k is even or k = 7", 0), ElementsAre(2, 7));
  EXPECT_THAT(numbers_after("y → y − o para o en cifras(y) si o ≠ 0 y o es impar o o ≥ 8", 183),
              ElementsAre(175, 180, 182));
  EXPECT_THAT(numbers_after("n -> n - 1 # one\n\n; 6 / n if n > 0 and 6 / n > 1;", 0), ElementsAre());
}

TEST(Notation, ReportsAnOverflowAndNeverWraps) {
  Budget budget;
  const auto listing = [&](const std::string& rule, Word heap) {
    const Rules rules = parse_rules(rule);
    return Machine(*rules.tree, budget).list({&heap, 1}, [](const Batch& /*options*/) { return true; });
  };
  for (const char* rule : {"n -> n + 1", "n -> n + k for k in 0..1", "n -> 2 * (n - n / 2)", "n -> 0 if -n - 1 < 0"}) {
    EXPECT_EQ(listing(rule, kLargestWord - 1), Listing::whole) << rule;
    EXPECT_EQ(listing(rule, kLargestWord), Listing::overflowed) << rule;
  }
}

TEST(Notation, PlacesEachMistake) {
  for (const auto& [rule, place] :
       std::initializer_list<std::pair<std::string, std::string>>{{"n -> n - k for j in 1..3", "k"},
                                                                  {"n -> (n - 1", "("},
                                                                  {"(a, b) -> a - 1", "a - 1"},
                                                                  {"n -> n - 1 if n is primes", "primes"},
                                                                  {"n -> n ? 1", "?"},
                                                                  {"(a = 1, b) -> (a, b)", "b"},
                                                                  {"n -> 0 if n + 1", "n + 1"},
                                                                  {".78", "8"},
                                                                  {"sub:1,0", "0"},
                                                                  {"sub:5..2", "5..2"},
                                                                  {"kayless", "kayless"},
                                                                  {"n -> " + std::string(300, '(') + "n", "("}}) {
    try {
      parse_rules(rule);
      ADD_FAILURE() << rule;
    } catch (const InputError& error) {
      EXPECT_EQ(error.range->in(rule), place) << rule;
    }
  }
}

}  // namespace
}  // namespace jugada::games
