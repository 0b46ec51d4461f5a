#include "jugada/karel_vm/run.hpp"

#include <gtest/gtest.h>

#include "jugada/karel_lang/compile.hpp"

namespace jugada::karel {
namespace {

class Running : public testing::TestWithParam<Tier> {
 protected:
  karel::Run run_java(const std::string& members, const World& world, Dialect dialect = Dialect::classic) {
    const VerifiedProgram program(compile("class program {" + members + "}", {.required = dialect}).program.value());
    return run(program, world, *budget_, GetParam());
  }

  std::optional<Budget> budget_{std::in_place};
};

INSTANTIATE_TEST_SUITE_P(EachTier, Running, testing::Values(Tier::plain, Tier::fused));

TEST_P(Running, NeedsALimitAboveItsSteps) {
  const std::string walk = "program() { while (frontIsClear) move(); }";
  World world{.height = 4};
  for (const auto& [limit, outcome, row] : {std::tuple{0, Outcome::instruction_limit, 1},
                                            {2, Outcome::instruction_limit, 2},
                                            {10, Outcome::instruction_limit, 4},
                                            {11, Outcome::finished, 4}}) {
    world.limits.steps = limit;
    const karel::Run done = run_java(walk, world);
    EXPECT_EQ(done.result.outcome, outcome) << limit;
    EXPECT_EQ(done.result.world.karel.cell.y, row) << limit;
    EXPECT_EQ(done.steps, std::min(limit, 10));
  }
}

TEST_P(Running, CountsTheActionThatPassesItsCap) {
  World world{.height = 9};
  world.limits.caps[Action::move] = 2;
  const Result result = run_java("program() { iterate (8) move(); }", world).result;
  EXPECT_EQ(result.outcome, Outcome::move_limit);
  EXPECT_EQ(result.actions[Action::move], 3);
  EXPECT_EQ(result.world.karel.cell.y, 4);
}

TEST_P(Running, RecursesAMillionDeepOffTheProcessStack) {
  const World world{.limits = {.depth = 1'000'002}};
  const karel::Run done =
      run_java("void f(n) { if (!iszero(n)) f(pred(n)); turnleft(); } program() { f(1000000); }", world);
  EXPECT_EQ(done.result.outcome, Outcome::finished);
  EXPECT_EQ(done.result.actions[Action::turn], 1'000'001);
}

TEST_P(Running, ReportsTheInnermostCalls) {
  const karel::Run done =
      run_java("void f(a, b) { if (a < 30) f(succ(a), b); move(); } program() { f(1, 7); }", World(), Dialect::rekarel);
  EXPECT_EQ(done.result.outcome, Outcome::wall);
  EXPECT_EQ(done.depth, 30);
  ASSERT_EQ(done.calls.size(), kMostCallsReported);
  EXPECT_EQ(done.calls.front().arguments, (std::vector{30, 7}));
  EXPECT_EQ(done.calls.back().arguments, (std::vector{11, 7}));
}

TEST_P(Running, PaysOnlyForTheVisitedPartOfAHugeWorld) {
  budget_.emplace(Budget::Seconds(), 8 << 20);
  const World world{.width = 10'000, .height = 10'000, .piles = {{{9'000, 9'000}, 5}}, .karel = {.bag = 1}};
  const Result result = run_java("program() { while (frontIsClear) move(); putbeeper(); }", world).result;
  EXPECT_EQ(result.world.piles, (std::vector<Pile>{{{9'000, 9'000}, 5}, {{1, 10'000}, 1}}));
}

TEST_P(Running, StopsAtItsBudgetWhenTheWorldSetsNoLimit) {
  const World world{.limits = {.steps = kNoLimit, .depth = kNoLimit}};
  budget_.emplace(Budget::Seconds(), 1 << 20);
  EXPECT_THROW(run_java("void f() { f(); turnleft(); } program() { f(); }", world), LimitReached);
  budget_.emplace(Budget::Seconds(0.01));
  EXPECT_THROW(run_java("program() { while (frontIsBlocked) turnleft(); }", world), LimitReached);
}

TEST_P(Running, RefusesBytecodeThatBreaksTheWorld) {
  for (const char* code : {R"([["FORWARD"]])", R"([["PICKBUZZER"]])", R"([["LEAVEBUZZER"]])"}) {
    EXPECT_THROW(run(read_bytecode(code), World(), *budget_, GetParam()), BadBytecode) << code;
  }
}

}  // namespace
}  // namespace jugada::karel
