#include "jugada/sequences/formula.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <string>
#include <vector>

#include "jugada/core/random.hpp"
#include "jugada/rules/evaluator.hpp"
#include "jugada/sequences/notation.hpp"

namespace jugada::sequences {
namespace {

using Kind = Formula::Kind;

/// The rule language works a text out, and shares nothing with the fitting.
std::vector<Rational> values_of(const std::string& text, const Progression& domain, std::size_t count) {
  Budget budget;
  const std::string functions =
      "let factorial(m) = product(1..m)\nlet binomial(m, k) = product(m - k + 1..m) / product(1..k)\n";
  rules::Rule rule = rules::read_rule(functions + "let f(n) = " + text + "\np -> p", rules::Use::frog, {}, budget);
  std::vector<Rational> values;
  while (values.size() < count) {
    const rules::Expression call = read_expression(rule, "f(" + domain.at(values.size()).get_str() + ")", {}, budget);
    values.push_back(rules::Evaluator(rule, budget).value(call).exact());
  }
  return values;
}

std::vector<Rational> values_of(const Formula& formula, std::size_t count) {
  if (!formula.cases.empty()) {
    return values_of(rule_text(formula, "n"), formula.domain, count);
  }
  std::vector<Rational> values = formula.recurrence.value().first_values;
  while (values.size() < count) {
    Rational next;
    for (std::size_t back = 0; back < formula.recurrence->coefficients.size(); ++back) {
      next += formula.recurrence->coefficients[back] * values[values.size() - 1 - back];
    }
    values.push_back(next);
  }
  values.resize(count);
  return values;
}

std::optional<Formula> guessed(const std::string& text, const Progression& domain, std::size_t count) {
  Budget budget;
  return guess_numbers(domain, values_of(text, domain, count), budget);
}

TEST(Guess, WritesWellKnownFormulasAsTextbooksDo) {
  struct Known {
    const char* text;
    Kind kind;
    std::size_t count;
  };
  for (const auto& [text, kind, count] :
       std::vector<Known>{{"7", Kind::constant, 4},
                          {"if n % 3 = 0 then 5 else 1", Kind::period, 10},
                          {"10 - n", Kind::polynomial, 8},
                          {"n*(n + 1)*(2*n + 1)/6", Kind::polynomial, 7},
                          {"floor(n^2/4)", Kind::quasi_polynomial, 8},
                          {"if n % 2 = 0 then n/2 else 3*n + 1", Kind::quasi_polynomial, 8},
                          {"n/(n + 1)", Kind::ratio, 6},
                          {"2^n - 1", Kind::power, 6},
                          {"3*2^(n - 1)", Kind::power, 5},
                          {"1 - (2/3)^(n - 1)", Kind::power, 6},
                          {"(3^n + 3*(-1)^n)/4", Kind::power, 7},
                          {"if n % 2 = 0 then 2^(n/2) else 0", Kind::power, 10},
                          {"binomial(2*n, n)/(n + 1)", Kind::binomial, 6},
                          {"binomial(2*n, n)/4^n", Kind::binomial, 6},
                          {"if n % 2 = 0 then binomial(n, n/2)/2^n else 0", Kind::binomial, 10},
                          {"factorial(n)", Kind::binomial, 6}}) {
    const std::optional<Formula> found = guessed(text, {1}, count);
    ASSERT_TRUE(found) << text;
    EXPECT_EQ(rule_text(*found, "n"), text);
    EXPECT_EQ(found->kind, kind) << text;
    EXPECT_EQ(found->domain.first, 1) << text;
  }
}

std::string random_formula(Random& random) {
  const auto number = [&](int low, int high) { return "(" + std::to_string(random.between(low, high)) + ")"; };
  const auto polynomial = [&] {
    return "(" + number(1, 3) + "*n^" + number(1, 3) + " + " + number(-9, 9) + "*n + 11)";
  };
  const auto power = [&] { return "(" + number(2, 5) + "/" + (random.one_in(2) ? "1" : "(-7)") + ")^n"; };
  switch (random.between(0, 6)) {
    case 0: return polynomial() + "/" + number(1, 6);
    case 1: return "floor(" + polynomial() + "/" + number(2, 4) + ")";
    case 2: return number(1, 9) + "*" + power() + " + " + number(-9, 9) + "*" + power() + " + " + number(-9, 9);
    case 3: return polynomial() + "*" + power();
    case 4: return "if n % " + number(2, 3) + " = 0 then " + power() + " else " + number(0, 2) + "*n";
    case 5: return polynomial() + "/(n + " + number(1, 5) + ")";
    default:
      return "binomial(2*n + " + number(0, 3) + ", n + " + number(-1, 0) + ")*" + power() + "/(n + " + number(1, 3) +
             ")";
  }
}

TEST(Guess, RecoversPlantedFormulasAtAnyStartAndStep) {
  Random random(19);
  for (int round = 0; round < 200; ++round) {
    const std::string text = random_formula(random);
    const Progression domain{random.one_in(3) ? random.between(2, 40) : 1, random.between(1, 3)};
    std::vector<Rational> values = values_of(text, domain, 30);
    const int irregular = random.between(0, 2);
    std::for_each_n(values.begin(), irregular, [](Rational& value) { value += 1000; });
    SCOPED_TRACE(text + " from " + domain.first.get_str() + " by " + domain.step.get_str());
    Budget budget;
    const std::optional<Formula> found = guess_numbers(domain, values, budget);
    ASSERT_TRUE(found);
    EXPECT_LE(found->domain.first, domain.at(irregular));
    EXPECT_EQ(values_of(*found, 50), values_of(text, found->domain, 50)) << rule_text(*found, "n");
  }
}

TEST(Guess, SaysNothingOfNoiseOrOfTooFewValues) {
  Random random(20);
  Budget budget;
  for (int round = 0; round < 300; ++round) {
    const int most = round % 3 == 0 ? 1 : round % 3 == 1 ? 9 : 1'000'000;
    std::vector<Rational> values(random.between(most == 1 ? 36 : most == 9 ? 14 : 0, 48));
    std::ranges::generate(values, [&] { return random.between(0, most); });
    EXPECT_FALSE(guess_numbers({1}, values, budget)) << round;
    EXPECT_FALSE(most == 1 && guess_labels({1}, values, budget)) << round;
  }
  EXPECT_FALSE(guessed("n^2 + 1", {1}, 5));
  // Its many zeros fit a recurrence that its four other values define.
  EXPECT_FALSE(guessed("if n % 10 = 0 then 3^n + n^n else 0", {1}, 49));
}

TEST(Guess, IsSpoiltByOneWrongValue) {
  for (const char* const text : {"n % 4", "n^2", "2^n + 1", "1/n", "binomial(2*n, n)"}) {
    for (const std::size_t wrong : {120, 198, 199}) {
      std::vector<Rational> values = values_of(text, {1}, 200);
      values[wrong] += 1;
      Budget budget;
      EXPECT_FALSE(guess_numbers({1}, values, budget)) << text << " " << wrong;
    }
  }
}

TEST(Guess, FindsSetsOfLabels) {
  for (const std::string test :
       {"n + 1 is power of 2", "2*n + 1 is power of 3", "n is square", "n is fibonacci", "n - 1 is prime",
        "8*n + 1 is square", "(n + 1) % 3 = 0 and (n + 1)/3 is power of 2", "n % 7 in {0, 2}"}) {
    const std::string text = "if " + test + " then 1 else 0";
    Budget budget;
    const std::optional<Formula> found = guess_labels({1}, values_of(text, {1}, 60), budget);
    ASSERT_TRUE(found) << test;
    EXPECT_EQ(rule_text(*found, "n"), text);
  }
}

TEST(Guess, WorksInProportionToALongTable) {
  constexpr int kRows = 100'000;
  std::vector<Rational> values;
  for (int n = 1; n <= kRows; ++n) {
    values.emplace_back(n < 500 ? Int(n % 7) : Int(Int(n) * n / 3));
  }
  Budget budget;
  const std::optional<Formula> found = guess_numbers({1}, values, budget);
  ASSERT_TRUE(found);
  EXPECT_EQ(rule_text(*found, "n"), "floor(n^2/3)");
  EXPECT_EQ(found->domain.first, 500);
  EXPECT_LT(budget.spent(), 50U * kRows);
}

TEST(Prove, MatchesThePowersOfAMatrixFarPastItsValues) {
  Random random(21);
  for (int round = 0; round < 300; ++round) {
    const std::size_t order = random.between(1, 7);
    std::vector<std::vector<Rational>> matrix(order, std::vector<Rational>(order));
    std::vector<Rational> state(order);
    for (std::size_t row = 0; row < order; ++row) {
      state[row] = random.between(0, 2);
      std::ranges::generate(matrix[row],
                            [&] { return fraction(random.one_in(3) ? random.between(-1, 2) : 0, 1 + round % 2); });
    }
    std::vector<Rational> values;
    while (values.size() < 70) {
      values.push_back(state[0]);
      std::vector<Rational> next(order);
      for (std::size_t entry = 0; entry < order * order; ++entry) {
        next[entry / order] += matrix[entry / order][entry % order] * state[entry % order];
      }
      state = next;
    }
    Budget budget;
    const Progression domain{random.between(-3, 5), random.between(1, 2)};
    const std::optional<Formula> found = prove(domain, Values(values).first(values_for_proof(order)), order, budget);
    ASSERT_TRUE(found) << round;
    values.erase(values.begin(), values.begin() + Int((found->domain.first - domain.first) / domain.step).get_si());
    EXPECT_EQ(values_of(*found, values.size()), values) << round << ": " << rule_text(*found, "n");
  }
}

TEST(Prove, NeedsAsManyChecksAsTheOrder) {
  // A sequence of order 60 may be 2^n for 59 values, and then anything.
  Budget budget;
  const std::vector<Rational> values = values_of("2^n", {0}, 61);
  EXPECT_FALSE(prove({0}, Values(values).first(60), 60, budget));
  EXPECT_TRUE(prove({0}, values, 60, budget));
  EXPECT_FALSE(prove({0}, std::vector<Rational>(60, 1), 60, budget));
}

}  // namespace
}  // namespace jugada::sequences
