// The arguments about walks beside plain counts and searches, on seeded random rules. No argument may prove a wrong
// answer, and each kind has to prove some right ones.

#include "jugada/frog/walk_proof.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <map>
#include <set>
#include <string>
#include <utility>

#include "jugada/core/random.hpp"

namespace jugada::frog::walk_proof {
namespace {

using rules::Value;

class Sample {
 public:
  Sample(const std::string& text, const std::string& start, const std::string& target, const std::string& stay)
      : shown(text + " from " + start + " to " + target + " stay " + stay),
        rule(rules::read_rule(text, rules::Use::frog, {}, budget)),
        evaluator(rule, budget) {
    RuleWalk& walk = question.walk = {.rule = &rule, .starts = {value_of(start)}};
    if (target.find_first_of("=<>") == std::string::npos) {
      walk.listed_targets = {value_of(target)};
      walk.target = rules::make_expression(rules::Op::member, {rules::make_variable(rules::kPosition),
                                                               rules::make_constant(Value::set(walk.listed_targets))});
    } else {
      walk.target = read_test(rule, target, {}, budget);
    }
    walk.allowed = stay.empty() ? std::nullopt : std::optional(read_test(rule, stay, {}, budget));
  }

  bool is_target(const Value& position) { return evaluator.holds_at(*question.walk.target, position); }
  bool allows(const Value& position) {
    return !question.walk.allowed || evaluator.holds_at(*question.walk.allowed, position);
  }

  /// Returns the weight of the walks that are on a target after each number of jumps, by the definition.
  std::vector<Rational> by_length(int last) {
    std::vector<Rational> totals;
    std::map<Value, Rational> now{{question.walk.starts[0], 1}};
    while (std::ssize(totals) <= last) {
      totals.emplace_back();
      for (const auto& [position, weight] : std::exchange(now, {})) {
        totals.back() += is_target(position) ? weight : 0;
        const bool stops = question.stops_at_first && is_target(position);
        const auto moves =
            stops || std::ssize(totals) > last ? std::vector<rules::Result>() : evaluator.moves(position, 0);
        Rational all;
        std::ranges::for_each(moves, [&](const rules::Result& move) { all += move.weight.exact(); });
        for (const rules::Result& move : moves) {
          if (allows(move.heaps[0])) {
            now[move.heaps[0]] += weight * move.weight.exact() / (question.is_random() ? all : 1);
          }
        }
      }
    }
    return totals;
  }

  /// Notes the kind of argument that proves the answer, and fails if one proves another answer.
  void check(const Rational& answer, std::set<std::size_t>& kinds) {
    if (const std::optional<WalkProof> proof = prove_value(question, answer, std::nullopt, budget)) {
      kinds.insert(proof->argument.index());
    }
    EXPECT_FALSE(prove_value(question, answer == 0 ? 1 : 0, std::nullopt, budget)) << shown;
  }

  std::string shown;
  Budget budget;
  rules::Rule rule;
  rules::Evaluator evaluator;
  Question question;

 private:
  Value value_of(const std::string& text) { return evaluator.completed(read_values(rule, text, budget).at(0)); }
};

std::string drawn(Random& random, int low, int high) { return std::to_string(random.between(low, high)); }

std::string one_of(Random& random, const std::vector<std::string>& options) {
  return options[static_cast<std::size_t>(random.between(0, static_cast<int>(options.size()) - 1))];
}

/// Fills each # with a digit from 0 to `most`.
std::string with_digits(Random& random, std::string text, int most) {
  std::ranges::for_each(text, [&](char& sign) { sign = sign == '#' ? drawn(random, 0, most)[0] : sign; });
  return text;
}

template <typename... Facts>
void expect_kinds(const std::set<std::size_t>& kinds) {
  for (const std::size_t kind : {Argument(Facts()).index()...}) {
    EXPECT_TRUE(kinds.contains(kind)) << kind;
  }
}

TEST(WalkProofs, CountAsTheDefinitionDoes) {
  std::set<std::size_t> kinds;
  for (std::uint64_t seed = 0; seed < 240; ++seed) {
    Random random(seed);
    const std::string text =
        one_of(random, {"(x,y) -> (x+1,y); (x,y+1)", "(x,y) -> (x+1,y) weight 2; (x,y+1) if y < x + #",
                        "(x,y) -> (x+1,y); (x,y+1); (x+1,y+#)", "(x,y) -> (x±1,y); (x,y±1)",
                        "(x,y) -> (x+1,y); (y+#,x); modulo 3", "(x,y) -> (x+1,y+1); (x+1,y-1) weight 1+#"});
    const std::string rule = with_digits(random, text, 2);
    const std::string target = with_digits(random, one_of(random, {"(#,#)", "(#,#)", "(#,#)", "x = y"}), 4);
    Sample sample(rule, "(0,0)", target,
                  with_digits(random, one_of(random, {"", "", "y <= x + #", "(x,y) != (1,#)"}), 2));
    Question& question = sample.question;
    question.quantity = random.one_in(2) ? Quantity::walks : Quantity::chance;
    const int jumps = random.between(1, 8);
    const bool only_advances = text.find_first_of("±m") == std::string::npos && target != "x = y";
    if (!only_advances || random.one_in(3)) {
      question.walk.limit = {random.one_in(2), jumps};
    }
    question.stops_at_first = random.one_in(4) || (question.is_random() && !question.is_exact());
    const std::vector<Rational> totals = sample.by_length(question.walk.limit ? jumps : 8);
    Rational answer;
    std::for_each(question.is_exact() ? totals.end() - 1 : totals.begin(), totals.end(),
                  [&](const Rational& total) { answer += total; });
    sample.check(answer, kinds);
  }
  expect_kinds<Orders, Grid, Stages, Approach, Pace, Invariants>(kinds);
}

TEST(WalkProofs, SolveChainsAsTheEngineDoes) {
  std::set<std::size_t> kinds;
  for (std::uint64_t seed = 0; seed < 120; ++seed) {
    Random random(seed);
    const std::string text =
        one_of(random, {"x -> x + 1 weight 1+#; x - 1; stop if x < -3", "x -> x ± (1+#); modulo 9",
                        "x -> x + 1; 2x + #; modulo 7", "x -> x + 1 if x < 9; x weight x if x < 9"});
    const std::string rule = with_digits(random, text, 2);
    Sample sample(rule, "0", drawn(random, 1, 6), "");
    Question& question = sample.question;
    question.quantity = random.one_in(2) ? Quantity::mean_jumps : Quantity::chance;
    question.stops_at_first = !question.is_mean();
    const std::optional<Rational> answer =
        question.is_mean() ? expectation(question.walk, nullptr, false, sample.budget)
                           : count_rule_walks(question.walk, {true, true}, sample.budget).probability;
    EXPECT_EQ(prove_value(question, std::nullopt, std::nullopt, sample.budget).has_value() && question.is_mean(),
              !answer)
        << sample.shown;
    if (answer) {
      sample.check(*answer, kinds);
    }
  }
  expect_kinds<Values, Elimination, Ruin>(kinds);
}

TEST(WalkProofs, NeverRuleOutWhatASearchReaches) {
  const std::vector<std::vector<std::string>> families = {
      {"x -> #*x + #; x - #", "#", "1#", "x % 4 = #"},
      {"x -> x^2 + #; x + 2*# if x < 9; modulo 12", "#", "#", "x + # = 5"},
      {"(x,y) -> (x + #*y, y); (y, x); (x - y, y) if x > y", "(#,#)", "(#,1#)", "x = y + #"},
      {"(x,y) -> (x + 2k, y - #*k) for k in 0..x; (x + #, y + 3)", "(#,#)", "(#,#)", "x + y = 1# or x = #*y"},
      {"(x,y) -> (x - k, y + #*k) with k = min(x, #); (x + 2, y - #)", "(#,#)", "(#,#)", "x - y = # and y is odd"},
      {"t -> replace(t, i, t[i] - 2, i % 3 + 1, t[i % 3 + 1] + 2) for i in 1..3 if t[i] > #", "(#,#,#)", "(#,#,#)",
       "max(t) = 1#"},
      {"(a,b,c) -> (b,c,a); (b,a,c) if # > 2", "(1,2,3)", "(2,1,3)", "(3,1,2)"},
      {"(a,b,c) -> (-a,-b,c); (b,c,a); (a,b,(-1)^#*c)", "(1,#,1)", "(-1,#,1)", "(-1,#,-1)"},
      {"B -> B - P + {max(P) - min(P) + #} for P in subsets(B, 2)", "bag(#,#,#,#)", "bag(#)",
       "|B| = 1 and sum(B) % 2 = 0"},
      {"B -> B - {a} - {b} + {a + #*b} for a in B for b in B - {a}", "bag(#,#,#)", "bag(1#)", "sum(B) = 1#"},
      {"B -> B - bag(a, b) + {a*b + a + b} for (a, b) in subsets(B, 2)", "bag(#,#,#)", "bag(1#)", "sum(B) = #"}};
  std::set<std::size_t> kinds;
  for (std::uint64_t seed = 0; seed < 900; ++seed) {
    Random random(seed);
    std::vector<std::string> texts = families[seed % families.size()];
    std::ranges::for_each(texts, [&](std::string& text) { text = with_digits(random, text, 5); });
    Sample sample(texts[0], texts[1], texts[random.one_in(2) ? 2 : 3], "");
    const int jumps = random.between(1, 3);
    if (random.one_in(3)) {
      sample.question.walk.limit = {true, jumps};
    }
    if (const std::optional<WalkProof> proof = prove_by_invariant(sample.question, sample.budget)) {
      kinds.insert(proof->argument.index());
      const std::vector<Rational> totals = sample.by_length(sample.question.walk.limit ? jumps : 3);
      EXPECT_TRUE(sample.question.walk.limit ? totals.back() == 0 : std::ranges::max(totals) == 0) << sample.shown;
    }
  }
  expect_kinds<Invariants, Product, CommonDivisor, Signs, Inversions, ClosedSet, Ceiling, Pace>(kinds);
}

TEST(WalkProofs, CallNoLongerRouteTheShortest) {
  int proved = 0;
  for (std::uint64_t seed = 0; seed < 100; ++seed) {
    Random random(seed);
    const std::string rule =
        with_digits(random, one_of(random, {"x -> x + 1; (2+#)*x", "x -> x + 1; x + 2+# if x is even"}), 2);
    Sample sample(rule, "1", drawn(random, 4, 60), "");
    Question& question = sample.question;
    question.wants_fewest = true;
    Route route = find_route(question.walk, false, sample.budget);
    proved += prove_route(question, route, sample.budget) ? 1 : 0;
    ++route.jumps;
    EXPECT_FALSE(prove_route(question, route, sample.budget)) << sample.shown;
  }
  EXPECT_GT(proved, 70);
}

}  // namespace
}  // namespace jugada::frog::walk_proof
