#include <gtest/gtest.h>

#include "jugada/core/error.hpp"
#include "jugada/games/count.hpp"
#include "jugada/games/nim.hpp"
#include "jugada/games/sequence.hpp"
#include "jugada/games/solver.hpp"

namespace jugada::games {
namespace {

TEST(Contract, RefusesAHeapThatTheRulesDoNotHave) {
  Budget budget;
  Resources resources{budget};
  for (const auto& [game, heap] : std::initializer_list<std::pair<const char*, Heap>>{
           {"kayles", {-1}}, {"kayles", {}}, {"wythoff", {3}}, {"moore:2", {}}, {"chomp", {1, 2}}}) {
    Solver solver(parse_rules(game), Play::normal, resources);
    EXPECT_THROW(solver.solve({heap}, 1), InputError) << game;
    EXPECT_THROW(solver.outcome({heap}), InputError) << game;
    EXPECT_THROW(solver.options(heap, 1), InputError) << game;
  }
  EXPECT_THROW(analyze_nim(Heap{3, -1}, Play::normal, budget), InputError);
  EXPECT_THROW(best_nim_move({}, {}), InputError);
}

TEST(Contract, RefusesAQuestionThatMakesNoSense) {
  Budget budget;
  Resources resources{budget};
  const Rules rules = parse_rules("kayles");
  const Family family = parse_family(rules, "1..9");
  EXPECT_THROW(Solver(Rules(), Play::normal, resources), InputError);
  EXPECT_THROW(tabulate(rules, Play::normal, -1, false, resources), InputError);
  for (const CountQuestion& question : {CountQuestion(),
                                        {.family = family, .heaps = 0},
                                        {.family = family, .modulus = 0},
                                        {.family = family, .heaps = 2, .lists = true}}) {
    EXPECT_THROW(count_positions(rules, Play::normal, question, resources), InputError);
  }
  EXPECT_THROW(count_positions(parse_rules("wythoff"), Play::normal, {family}, resources), InputError);
}

}  // namespace
}  // namespace jugada::games
