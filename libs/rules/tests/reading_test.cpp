#include <gmock/gmock.h>

#include "jugada/rules/evaluator.hpp"

namespace jugada::rules {
namespace {

std::string value_of(const std::string& text) {
  Budget budget;
  Rule rule = empty_rule(Use::frog, {});
  const Expression expression = read_expression(rule, text, {}, budget);
  return text_of(Evaluator(rule, budget).value(expression), Language::en);
}

TEST(RuleExpressions, HaveTheirDocumentedValues) {
  const std::vector<std::pair<std::string, std::string>> cases = {
      {"7/2 + 2^-1", "4"},
      {"{3, 1..2, ±5}", "{-5, 1, 2, 3, 5}"},
      {"2*(1, 2) - (0, 1)", "(2, 3)"},
      {"bag(1, 1, 2) - {1, 3}", "bag(1, 2)"},
      {"(5, 6, 7)[{1, 3}]", "(5, 7)"},
      {"|{1, 2}^3|", "8"},
      {"|subsets(bag(1, 1, 2), 2)| + |permutations(bag(1, 1, 2))|", "5"},
      {"digits(11, 2)", "(1, 0, 1, 1)"},
      {"cambia(une((1, 2), (3, 4)), 1, 9, 4, nada)", "(9, 2, 3, none)"},
      {"SUMA(k^2 para k en 1..4 si k es par)", "20"},
      {"cuenta(k es primo para k en 1..100)", "25"},
      {"si 1 < 2 y no 2 | 3 entonces 5 sino 1/0", "5"},
      {"(|dodecahedron|, |icosahedron|, |octahedron|, |grid(3, 4)|)", "(30, 30, 12, 17)"},
      {"max(distance(dodecahedron, 1, v) for v in vertices(dodecahedron))", "5"},
      {"distance({(1, 2)}, 2, 1)", "none"},
      {"10^30 in 1..10^40", "true"},
      {"(7 = 1 mod 3, 5 = -3 mod 4, 15 = -1 mod 2^3, 7 = (1 mod 3))", "(true, true, true, false)"},
  };
  for (const auto& [text, value] : cases) {
    EXPECT_EQ(value_of(text), value) << text;
  }
}

TEST(RuleReading, PlacesEachError) {
  const std::vector<std::pair<std::string, std::string>> cases = {
      {"n -> n - m", "m"},
      {"n -> n - 0.5", "0.5"},
      {"(a, a) -> (a, a)", "a"},
      {"n -> n - 1 weight 2", "weight"},
      {"players A, B; n -> C: n - 1", "C"},
      {"n -> n - 1 if stuck", "stuck"},
      {"n -> n - 1 if n ± 1 > 0", "1"},
      {"n -> n - 1 score 1; win if n = 0", "n - 1 score 1"},
      {"let k = 1; let k = 2; n -> n - k", "k"},
  };
  for (const auto& [text, place] : cases) {
    try {
      Budget budget;
      read_rule(text, Use::game, {}, budget);
      ADD_FAILURE() << text;
    } catch (const RuleError& error) {
      EXPECT_EQ(error.range.value().in(text), place) << text;
    }
  }
}

TEST(RuleWriting, GivesATextThatReadsTheSame) {
  const std::string text =
      "let f(u) = u - (1 - u); players A, B; start ({}, 3); (S, n) -> A: (S + {k}, n) for k in 1..n if k not in S; "
      "B: (S, f(n) % 4) again; no repeats; A wins if stuck and |S| >= 2";
  for (const Language language : {Language::es, Language::en}) {
    Budget budget;
    const std::string written = text_of(read_rule(text, Use::game, {}, budget), language);
    EXPECT_THAT(written, testing::HasSubstr("u − (1 − u)"));
    EXPECT_EQ(text_of(read_rule(written, Use::game, {}, budget), language), written);
  }
}

}  // namespace
}  // namespace jugada::rules
