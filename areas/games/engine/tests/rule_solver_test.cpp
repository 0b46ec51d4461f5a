// The searches of a rule beside plain definitions, on seeded random games.

#include "jugada/games/rule_solver.hpp"

#include <gtest/gtest.h>

#include <map>

#include "jugada/core/random.hpp"
#include "jugada/games/heap_rules.hpp"
#include "jugada/games/solver.hpp"

namespace jugada::games {
namespace {

using rules::Value;

std::string one_of(Random& random, std::initializer_list<const char*> texts) {
  return texts.begin()[random.next() % texts.size()];
}

/// Lists every situation, and then decides those that end in 0 moves, in 1, and so on.
std::pair<Outcome, std::uint64_t> by_rounds(RuleSolver& solver, const Situation& start) {
  std::vector<Situation> all{start};
  std::vector<std::vector<std::size_t>> next;
  while (next.size() < all.size()) {
    const Situation situation = all[next.size()];
    next.emplace_back();
    for (const RuleMove& move : solver.moves(situation)) {
      Situation left = solver.after(situation, move);
      std::ranges::sort(left.heaps);
      std::ranges::sort(left.seen);
      next.back().push_back(std::ranges::find(all, left) - all.begin());
      all.insert(all.end(), next.back().back() == all.size() ? 1 : 0, left);
    }
  }
  std::vector<Outcome> outcomes(all.size(), Outcome::draw);
  for (std::uint64_t round = 0; round <= all.size(); ++round) {
    const std::vector<Outcome> before = outcomes;
    for (std::size_t at = 0; at < all.size(); ++at) {
      const auto leads_to = [&](Outcome own) {
        return std::ranges::count_if(next[at], [&](std::size_t to) {
          return before[to] != Outcome::draw && (before[to] == own) == all[to].moves_again;
        });
      };
      outcomes[at] = next[at].empty()                                  ? solver.final_outcome(all[at])
                     : leads_to(Outcome::win) > 0                      ? Outcome::win
                     : leads_to(Outcome::loss) == std::ssize(next[at]) ? Outcome::loss
                                                                       : Outcome::draw;
    }
    if (outcomes[0] != Outcome::draw || outcomes == before) {
      return {outcomes[0], round};
    }
  }
  return {Outcome::draw, 0};
}

Rational by_minimax(RuleSolver& solver, const Situation& situation) {
  std::optional<Rational> best;
  for (const RuleMove& move : solver.moves(situation)) {
    const Rational total =
        move.gain.exact() + (move.written->goes_again ? 1 : -1) * by_minimax(solver, solver.after(situation, move));
    best = std::max(best.value_or(total), total);
  }
  return best.value_or(0);
}

TEST(RuleSolver, AgreesWithAPlainAnalysisByRounds) {
  std::map<Outcome, int> seen;
  for (std::uint64_t seed = 1; seed <= 200; ++seed) {
    Random random(seed);
    const bool is_a_sum = seed % 4 == 0;
    const bool has_players = random.one_in(2);
    std::string text = has_players ? "players A, B; n -> " : "n -> ";
    for (int move = 0; move < 3; ++move) {
      text += std::string(has_players && move > 0 ? (move == 1 ? "A: " : "B: ") : "") +
              (is_a_sum && random.one_in(4) ? "[k, n - k - 1] for k in 1..n-2"
                                            : one_of(random, {"n - 1", "n - 2", "n - 3", "n / 2 if n > 0",
                                                              "n + 1 if n % 4 = 2", "(3n + 1) % 7 if n > 2"})) +
              (random.one_in(6) ? " again; " : "; ");
    }
    text += is_a_sum ? ""
                     : one_of(random, {"", "win if n = 3", "draw if n = 1; lose if stuck and n = 0", "no repeats",
                                       "no repeats n % 5", "stop if n = 2"});
    SCOPED_TRACE(text);
    Budget budget;
    Resources resources{budget};
    const rules::Rule rule = rules::read_rule(text, rules::Use::game, {}, budget);
    const std::vector<Value> heaps =
        is_a_sum ? std::vector{Value(2), Value(4)} : std::vector{Value(random.between(4, 9))};
    if (rule.splits() && text.find_first_of("+%") != std::string::npos) {
      continue;  // A heap that both splits and grows makes infinitely many positions.
    }
    RuleSolver solver(rule, random.one_in(3) ? Play::misere : Play::normal, heaps, resources,
                      seed % 3 == 0 ? rules::Tier::plain : rules::Tier::compiled);
    const Situation start = solver.opening(heaps);
    const auto [outcome, length] = by_rounds(solver, start);
    const RuleSolution solution = solver.solve(start, true);
    ++seen[outcome];
    ASSERT_EQ(solution.outcome, outcome);
    EXPECT_EQ(solution.length, outcome == Outcome::draw ? std::nullopt : std::optional(length));
    if (!solver.moves(start).empty()) {
      const Situation left = solver.after(start, solver.best_move(start));
      const Outcome kept = by_rounds(solver, left).first;
      EXPECT_TRUE(outcome == Outcome::draw ? kept == outcome
                                           : kept != Outcome::draw && (kept == outcome) == left.moves_again);
    }
  }
  EXPECT_GT(std::min({seen[Outcome::win], seen[Outcome::loss], seen[Outcome::draw]}), 10);
}

TEST(RuleSolver, ScoresAsAPlainMinimaxDoes) {
  for (std::uint64_t seed = 1; seed <= 40; ++seed) {
    Random random(seed);
    const std::string text =
        "allow fractions; S -> S - {k} for k in S if k is odd score " + one_of(random, {"k", "k/3", "-k", "2^62 + k"}) +
        "; S - {k, k + 1} for k in S if k is even score " + one_of(random, {"|S|", "1 again", "-k again", "10^20"});
    Budget budget;
    Resources resources{budget};
    rules::Rule rule = rules::read_rule(text, rules::Use::game, {}, budget);
    const std::vector<Value> heaps = read_values(rule, seed % 2 == 0 ? "{1..5}" : "{1..3} {2, 5}", budget);
    RuleSolver solver(rule, Play::normal, heaps, resources);
    EXPECT_EQ(solver.solve(solver.opening(heaps), false).score->exact(), by_minimax(solver, solver.opening(heaps)))
        << text;
  }
}

TEST(RuleSolver, GivesTheValuesOfTheTablesOfHeaps) {
  for (const char* const name :
       {"kayles", "grundy", "sub:1,3,4", ".137", "let f(k) = k*k; n -> m for k in 1..n with m = n - f(k)"}) {
    Budget budget;
    Resources resources{budget};
    const Rules heaps = parse_rules(name);
    Solver tables(heaps, Play::normal, resources);
    RuleSolver search(*written_rule(heaps), Play::normal, std::array{Value(3)}, resources);
    for (int size = 0; size <= 120; ++size) {
      EXPECT_EQ(Int(search.value(std::array{Value(size)}).value()), tables.value({{size}})) << name << " " << size;
    }
  }
}

}  // namespace
}  // namespace jugada::games
