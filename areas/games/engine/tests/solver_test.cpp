#include "jugada/games/solver.hpp"

#include <gmock/gmock.h>

#include "built_in/table.hpp"
#include "formulas.hpp"
#include "jugada/core/error.hpp"
#include "plain_search.hpp"

namespace jugada::games {
namespace {

constexpr std::size_t kAllMoves = 10'000;

struct Bench {
  explicit Bench(const std::string& rule, Play play = Play::normal)
      : rules(parse_rules(rule)), solver(rules, play, resources) {}
  Solution solve(const std::string& position, std::size_t most = kAllMoves) {
    return solver.solve(parse_position(rules, position, budget), most);
  }

  Budget budget;
  Resources resources{budget};
  Rules rules;
  Solver solver;
};

std::vector<Move> winning_moves(PlainSearch& plain, const Position& position) {
  std::vector<Move> moves = plain.moves(position);
  std::erase_if(moves, [&](const Move& move) { return plain.outcome(after(position, move)) != Outcome::loss; });
  return moves;
}

void expect_plain_answers(Random& random, const std::string& rule, int most_heaps, int largest) {
  for (const Play play : {Play::normal, Play::misere}) {
    Bench bench(rule, play);
    PlainSearch plain(bench.rules, play);
    for (int trial = 0; trial < 4; ++trial) {
      const Position position = random_position(random, bench.rules, most_heaps, largest);
      SCOPED_TRACE(describe(rule, bench.rules, play, position));
      ASSERT_EQ(bench.solver.outcome(position), plain.outcome(position));
      const Solution solution = bench.solver.solve(position, kAllMoves);
      std::vector<Move> moves = winning_moves(plain, position);
      ASSERT_EQ(solution.outcome, plain.outcome(position));
      ASSERT_EQ(solution.winning_moves, moves);
      ASSERT_EQ(solution.move_count, Int(static_cast<int>(moves.size())));
      bench.solver.verify(position, solution);
      if (solution.method == Method::values) {
        ASSERT_EQ(solution.grundy, plain.value(position));
      }
      moves.resize(std::min<std::size_t>(moves.size(), 2));
      ASSERT_EQ(bench.solver.solve(position, 2).winning_moves, moves);

      const std::set<Position>& options = plain.options(position[0]);
      ASSERT_THAT(bench.solver.options(position[0], kAllMoves).list, testing::ElementsAreArray(options));
      const Position guess = random_position(random, bench.rules, 1, largest);
      ASSERT_EQ(bench.solver.is_option(position[0], guess), options.contains(guess));
    }
  }
}

TEST(Solver, MatchesPlainSearchOnRandomGames) {
  Random random(1);
  for (int trial = 0; trial < 40 && !HasFailure(); ++trial) {
    expect_plain_answers(random, random_octal_code(random, 4), 2, 8);
    expect_plain_answers(random, random_subtraction_set(random), 1 + trial % 2, trial % 2 == 0 ? 90 : 14);
    expect_plain_answers(random, random_window_rule(random), 1 + trial % 2, trial % 2 == 0 ? 60 : 7);
    expect_plain_answers(random, random_finite_rule(random), 2, 5);
    expect_plain_answers(random, random_cyclic_rule(random), 2, 11);
  }
}

TEST(Solver, MatchesPlainSearchOnTheBuiltInGames) {
  Random random(2);
  for (int trial = 0; trial < 4; ++trial) {
    for (const Game* game : kGames) {
      std::string rule(game->english);
      rule.append(game->example_argument.empty() ? "" : ":").append(game->example_argument);
      if (parse_rules(rule).tree) {
        expect_plain_answers(random, rule, 2, 6);
      } else {
        expect_plain_answers(random, rule, 1 + trial % 2, trial % 2 == 0 ? 3 : 1);
      }
    }
    expect_plain_answers(random, "moore:1", 1, 3);
  }
}

TEST(Formulas, MatchPlainSearchOnEverySmallPair) {
  Budget budget;
  for (const Game* game : kGames) {
    if (game->loses == nullptr || game->rule.empty()) {
      continue;
    }
    const std::string_view rule = game->english;
    const Rules rules = parse_rules(rule);
    PlainSearch plain(rules, Play::normal);
    for (int a = 0; a <= 24; ++a) {
      for (int b = 0; b <= 24; ++b) {
        Position position = {{a, b}};
        position[0].resize(rules.most_numbers, (a + 2 * b) % 5);
        const Solution solution = formula_solution(rules, position, kAllMoves, budget);
        ASSERT_EQ(solution.outcome, plain.outcome(position)) << rule << " " << a << " " << b;
        ASSERT_EQ(solution.winning_moves, winning_moves(plain, position)) << rule << " " << a << " " << b;
      }
    }
  }
}

TEST(Formulas, FindAWinningMoveInMooresNim) {
  Random random(3);
  Budget budget;
  for (const char* rule : {"moore:1", "moore:2", "moore:3", "moore:9"}) {
    Bench bench(rule);
    PlainSearch plain(bench.rules, Play::normal);
    for (int trial = 0; trial < 60; ++trial) {
      const Position small = random_position(random, bench.rules, 1, 3);
      ASSERT_EQ(formula_outcome(bench.rules, small, budget), plain.outcome(small));
      const Position large = random_position(random, bench.rules, 1, 1'000'000);
      const Solution solution = formula_solution(bench.rules, large, 1, budget);
      ASSERT_EQ(solution.winning_moves.size(), solution.outcome == Outcome::win ? 1 : 0);
      bench.solver.verify(large, solution);
    }
  }
}

TEST(Solver, CountsTheMovesOfHeapsPastThePeriod) {
  Random random(4);
  for (const char* rule : {".77", ".07", ".137", "4.33", ".52", "sub:2,5..7"}) {
    Bench bench(rule);
    PlainSearch plain(bench.rules, Play::normal);
    bench.solve("10^30");
    for (int trial = 0; trial < 10; ++trial) {
      const Position position = {{random.between(180, 260)}, {random.between(0, 9)}};
      std::vector<Move> moves = plain.moves(position);
      std::erase_if(moves, [&](const Move& move) { return plain.value(after(position, move)) != 0; });
      const Solution solution = bench.solver.solve(position, kAllMoves);
      ASSERT_EQ(solution.winning_moves, moves) << describe(rule, bench.rules, Play::normal, position);
      ASSERT_EQ(solution.move_count, Int(static_cast<int>(moves.size())));
    }
  }
}

TEST(Solver, GivesTheSameAnswersOnBothSidesOf63Bits) {
  // Kayles has period 12, and each 24 tokens more add one turn of it to the splits, here with 6 winning moves.
  Bench bench(".77");
  const Int base = *bench.solve("1000 6", 0).move_count;
  for (const Int& turns : {Int((Int(1) << 63) / 24 - 50), Int((Int(1) << 63) / 24), Int(Int(1) << 200)}) {
    const Position position = {{1000 + 24 * turns}, {6}};
    const Solution solution = bench.solver.solve(position, 50);
    EXPECT_EQ(solution.move_count, Int(base + 6 * turns));
    bench.solver.verify(position, solution);
  }
}

TEST(Solver, PlaysTheFastestWinAndTheSlowestLossWhenPlayMayNotEnd) {
  Random random(5);
  int endless = 0;
  for (int trial = 0; trial < 150; ++trial) {
    const std::string rule = random_cyclic_rule(random);
    const Play play = random.one_in(2) ? Play::normal : Play::misere;
    Bench bench(rule, play);
    PlainSearch plain(bench.rules, play);
    const Position position = random_position(random, bench.rules, 2, 11);
    const std::optional<Move> move = bench.solver.best_move(position);
    ASSERT_EQ(move.has_value(), !plain.moves(position).empty());
    if (move && bench.solver.solve(position, 0).method == Method::endless) {
      ++endless;
      const Position next = after(position, *move);
      const bool is_draw = plain.outcome(position) == Outcome::draw;
      ASSERT_TRUE(is_draw ? plain.outcome(next) == Outcome::draw : plain.length(next) + 1 == plain.length(position))
          << describe(rule, bench.rules, play, position);
    }
  }
  EXPECT_GT(endless, 50);
}

TEST(Solver, DecidesInfiniteGamesOnlyWithAProof) {
  Bench climbing("n -> n + 1 if n > 0; 0 if n = 5");
  climbing.resources.max_states = 10'000;
  EXPECT_EQ(climbing.solve("4").outcome, Outcome::loss);
  const Solution five = climbing.solve("5");
  EXPECT_THAT(five.winning_moves, testing::ElementsAre(Move{0, {{0}}}));
  EXPECT_EQ(five.move_count, std::nullopt);
  EXPECT_THROW(climbing.solve("6"), LimitReached);

  EXPECT_EQ(Bench("n -> 2n if n > 0; 0 if n = 8").solve("4").outcome, Outcome::loss);
  EXPECT_THROW(Bench("n -> 2n if n > 0; 0 if n = 8").solve("3"), LimitReached);
  // The endless chain hangs from a decided position, so it does not keep 1 from being a draw.
  EXPECT_EQ(Bench("n -> 1 if n = 1; n + 1 if n > 0; 0 if n = 2").solve("1").outcome, Outcome::draw);
}

TEST(Solver, KeepsAFiniteWindowExactPast63Bits) {
  EXPECT_EQ(Bench("n -> n - 1; n - 2^70").solve("7").grundy, 1);
  EXPECT_EQ(Bench("(n, m = 2^70) -> (n - 1 - m % 2, m)").solve("10^30+1").grundy, 1);
  EXPECT_THROW(Bench("sub:1,10^20").solve("10^30"), LimitReached);
}

TEST(Verify, RefusesAnIllegalOrLosingMove) {
  Bench bench("kayles");
  Solution solution = bench.solve("5 2");
  for (const Position& to : {Position{{2}}, Position{{4}}}) {
    solution.winning_moves = {{0, to}};
    EXPECT_THROW(bench.solver.verify({{5}, {2}}, solution), std::logic_error);
  }
}

}  // namespace
}  // namespace jugada::games
