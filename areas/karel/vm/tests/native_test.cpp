#include <gtest/gtest.h>

#include <filesystem>
#include <fstream>
#include <sstream>

#include "jugada/karel_lang/compile.hpp"
#include "jugada/karel_vm/run.hpp"
#include "jugada/karel_world/world_file.hpp"

namespace jugada::karel {
namespace {

std::string text_of(const std::filesystem::path& path) {
  std::ostringstream text;
  text << std::ifstream(path).rdbuf();
  return text.str();
}

void expect_same_as_plain(const VerifiedProgram& program, const World& world, Runner& runner) {
  Budget budget;
  EXPECT_TRUE(runner.run(world, budget) == run(program, world, budget, Tier::plain));
}

TEST(NativeCode, RunsNearlyAllOfEachBenchmarkFromASmallGraph) {
  for (const auto& entry : std::filesystem::directory_iterator("bench/karel")) {
    std::filesystem::path path = entry.path();
    if (!path.extension().string().starts_with(".k")) {
      continue;
    }
    SCOPED_TRACE(path);
    const VerifiedProgram program(*compile(text_of(path), {Dialect::rekarel}).program);
    World world = WorldFile(text_of(path.replace_extension(".in"))).read(Dialect::rekarel).world;
    world.limits.steps = 1'000'003;
    Runner runner(program);
    expect_same_as_plain(program, world, runner);
    Budget budget;
    world.limits.steps = 10'000'000;
    runner.run(world, budget);
    EXPECT_LT(runner.nodes(), 3'000);
#ifdef JUGADA_NATIVE
    EXPECT_GT(runner.native_steps(), 9'000'000);
#endif
  }
}

#ifdef JUGADA_NATIVE
// One round at a time, this would take minutes.
TEST(NativeCode, LeapsOverAnEndlessCycleWithExactCounts) {
  const VerifiedProgram program(
      *compile("class program { program() { while (notNextToABeeper) { putbeeper(); pickbeeper(); } } }",
               {Dialect::rekarel})
           .program);
  World world{.width = 1, .height = 1};
  world.karel.bag = 1;
  Budget budget;
  const auto picks = [&](std::uint64_t steps, Tier tier) {
    world.limits.steps = steps;
    return run(program, world, budget, tier).result.actions[Action::pick];
  };
  // A round has four steps.
  ASSERT_EQ(picks(4'002, Tier::plain), 1'000);
  EXPECT_EQ(picks(4'000'000'000'002, Tier::native), 1'000'000'000'000);
}
#endif

TEST(NativeCode, RecursesFarPastItsCacheOfReturnsAndAcrossTiles) {
  const VerifiedProgram program(*compile(R"(import rekarel.globals;
    class program {
      int far() {
        if (frontIsBlocked) { turnleft(); turnleft(); return currentColumn; }
        move();
        if (iszero(far())) turnoff();
        iterate (2) putbeeper();
        return back(currentColumn, currentRow);
      }
      int back(x, y) { move(); if (x < y) return y; return x; }
      program() { iterate (3) { far(); turnleft(); turnleft(); } turnleft(); far(); far(); }
    })")
                                     .program);
  World world{.width = 30'000, .height = 70, .karel = {.direction = Direction::east, .bag = 1'000'000}};
  for (const std::uint64_t depth : {65'000, 30'001, 29'990}) {
    world.limits.depth = depth;
    Runner runner(program, Tier::native);
    expect_same_as_plain(program, world, runner);
  }
}

}  // namespace
}  // namespace jugada::karel
