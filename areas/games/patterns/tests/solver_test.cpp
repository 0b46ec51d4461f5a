#include "logic/solver.hpp"

#include <gtest/gtest.h>

#include <array>

#include "jugada/core/attempt.hpp"
#include "jugada/core/random.hpp"
#include "jugada/patterns/model.hpp"
#include "jugada/patterns/term_writer.hpp"
#include "jugada/rules/evaluator.hpp"

namespace jugada::patterns {
namespace {

constexpr int kSide = 14;

/// Fills in `@n` with a number and `@t` with a test, all of which have a value at every natural a and b.
std::string random_text(Random& random, char kind, int depth) {
  constexpr std::array kNumbers = {"(@n + @n)",
                                   "(@n - @n)",
                                   "(#*@n)",
                                   "((@n + 0)/#)",
                                   "(@n % #)",
                                   "(@n*@n)",
                                   "min(@n, @n)",
                                   "max(@n, @n)",
                                   "abs(@n)",
                                   "(@n/(a + 1))",
                                   "(@n % (b + 1))",
                                   "gcd(@n, @n)",
                                   "isqrt(abs(@n))",
                                   "ilog(#, abs(@n) + 1)",
                                   "valuation(#, abs(@n) + 1)",
                                   "2^valuation(2, abs(@n) + 1)",
                                   "(#^ilog(2, a + #))",
                                   "(2^ilog(2, abs(@n) + 1))",
                                   "((a + 1)/2^valuation(2, a + 1))",
                                   "((b + 1)/2^valuation(2, b + 1))",
                                   "valuation(2, #*(a + 1))",
                                   "valuation(3, (a + #)*3/2)",
                                   "(if @t then @n else @n)"};
  constexpr std::array kLeaves = {"a", "b", "#", "a", "b", "1"};
  constexpr std::array kTests = {"@n = @n",          "@n <= @n",          "@n > @n",          "@n != @n",
                                 "(@t and @t)",      "(@t or @t)",        "not (@t)",         "@n % # in {0, 2}",
                                 "@n is prime",      "@n is square",      "@n is power of #", "(@n | @n)",
                                 "@n in digits(@n)", "@n in divisors(@n)"};
  const auto one_of = [&](const auto& choices, std::size_t count) {
    return std::string(choices.at(random.next() % count));
  };
  const std::string form = kind == 't'                      ? one_of(kTests, depth > 0 ? kTests.size() : 4)
                           : depth > 0 && !random.one_in(4) ? one_of(kNumbers, kNumbers.size())
                                                            : one_of(kLeaves, kLeaves.size());
  std::string text;
  for (std::size_t at = 0; at < form.size(); ++at) {
    text += form[at] == '#'   ? std::to_string(random.between(2, 5))
            : form[at] == '@' ? random_text(random, form[++at], depth - 1)
                              : std::string(1, form[at]);
  }
  return text;
}

struct Sample {
  explicit Sample(const std::string& text)
      : rule(rules::read_rule("(a, b) -> pass if " + text, rules::Use::game, {}, budget)),
        model(model_of({rule}, budget).value()) {}

  bool holds(int a, int b) {
    return !rules::Evaluator(rule, budget).moves(as_value({a, b}, rule), rules::kFirstPlayer).empty();
  }

  Budget budget;
  rules::Rule rule;
  Model model;
};

TEST(Terms, AgreeWithTheEvaluatorAndSurviveTheirText) {
  Random random(7);
  for (int round = 0; round < 400; ++round) {
    const std::string text = random_text(random, 't', 3);
    Sample sample(text);
    const Term test = sample.model.can_move();
    const std::string written = TermWriter{sample.model.names}.write(simplified(test));
    Sample again(written);
    for (int point = 0; point < 40; ++point) {
      const int a = random.between(0, 40);
      const int b = random.between(0, 40);
      ASSERT_EQ(holds_at(test, {a, b}), sample.holds(a, b)) << text << " at " << a << ", " << b;
      ASSERT_NE(holds_at(!test, {a, b}), sample.holds(a, b)) << text << " at " << a << ", " << b;
      ASSERT_TRUE(holds_at(undefined(simplified(test)), {a, b}) || again.holds(a, b) == sample.holds(a, b))
          << text << " as " << written << " at " << a << ", " << b;
    }
  }
}

TEST(Solver, FindsTheLeastPointOfABoxOrProvesThatThereIsNone) {
  Random random(11);
  std::array<int, 2> decided = {0, 0};
  for (int round = 0; round < 300; ++round) {
    const std::string text = random_text(random, 't', 3) + " and " + random_text(random, 't', 2);
    Sample sample(text);
    const Term& a = sample.model.variables[0];
    const Term& b = sample.model.variables[1];
    std::optional<FastInt> least;
    for (int place = kSide * kSide; place-- > 0;) {
      least = holds_at(sample.model.can_move(), {place / kSide, place % kSide}) ? place : least;
    }
    const auto found = attempt(sample.budget, 3'000'000, [&](Budget& share) {
      return Solver(sample.model.variables)
          .find_least(below(a, kSide) && below(b, kSide) && sample.model.can_move(), kSide * a + b, share);
    });
    if (found) {
      ++decided.at(least ? 1 : 0);
      ASSERT_EQ(*found ? std::optional(value_at(kSide * a + b, **found)) : std::nullopt, least) << text;
    }
  }
  EXPECT_GT(decided[0], 60);
  EXPECT_GT(decided[1], 100);
}

TEST(Solver, ProvesFactsOfNumbersOfAnySize) {
  for (const char* impossible :
       {"a is power of 2 and a % 3 = 0", "a is power of 2 and b is power of 2 and a < b < 2a",
        "a is prime and a % 4 = 0", "a is square and a % 4 = 2", "a is odd and b in divisors(a) and b is even",
        "a >= 1 and valuation(2, 4a) = valuation(2, a)", "a > 0 and a % 10 not in digits(a)"}) {
    Sample sample(impossible);
    const auto found = attempt(sample.budget, kWorkForACheck, [&](Budget& share) {
      return Solver(sample.model.variables).find(sample.model.can_move(), share);
    });
    ASSERT_TRUE(found) << impossible;
    EXPECT_FALSE(*found) << impossible;
  }
}

}  // namespace
}  // namespace jugada::patterns
