#include "jugada/karel_vm/timeline.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <set>

#include "jugada/karel_lang/compile.hpp"
#include "jugada/karel_world/world_writer.hpp"
#include "random_karel.hpp"
#include "walker.hpp"

namespace jugada::karel {
namespace {

using namespace vm;

constexpr std::uint64_t kMostSteps = 400;

/// Holds a random run, with every step of a fresh walk that never looks at a checkpoint.
struct Sample {
  explicit Sample(Tape& tape)
      : dialect(tape.among({Dialect::classic, Dialect::rekarel})),
        world(random_world(tape, dialect)),
        source(random_source(tape, {tape.among({Syntax::pascal, Syntax::java}), dialect})),
        program(compile(source, {.required = dialect}).program.value()) {
    world.limits.steps = std::min(world.limits.steps, kMostSteps);
    const WalkContext context(program, world, {});
    Walker walker(context);
    Trail trail(world);
    for (moments = {walker.moment(kMostCallsReported)}; moments.back().pause;) {
      walker.walk(0, nullptr, trail);
      moments.push_back(walker.moment(kMostCallsReported));
    }
  }

  /// Returns options with so few checkpoints that they are thinned many times.
  Timeline::Options options(Tape& tape) const {
    return {.first_interval = 1U + tape.below(3), .most_checkpoints = 2U + tape.below(6)};
  }
  std::uint64_t some_step(Tape& tape) const { return tape.below(256) * moments.size() / 256; }
  Cell cell(std::uint64_t step) const { return moments[step].run.result.world.karel.cell; }
  std::string text() const { return source + "\n" + write_world(world); }

  Dialect dialect;
  World world;
  std::string source;
  VerifiedProgram program;
  std::vector<Moment> moments;
};

TEST(Timeline, SteppingBackToAnyStepGivesTheStateOfAFreshRunToIt) {
  std::size_t compared = 0;
  check_on_tapes(400, [&](Tape& tape) -> std::optional<std::string> {
    const Sample sample(tape);
    Budget budget;
    Timeline timeline(sample.program, sample.world, sample.options(tape));
    if (timeline.at(Timeline::kNever, budget).run != run(sample.program, sample.world, budget)) {
      return "the last step is not the judge's run\n" + sample.text();
    }
    for (std::uint64_t step = sample.moments.size(); step-- > 0; ++compared) {
      const std::uint64_t other = sample.some_step(tape);
      if (timeline.at(step, budget) != sample.moments[step] || timeline.at(other, budget) != sample.moments[other]) {
        return "step " + std::to_string(step) + " or " + std::to_string(other) + "\n" + sample.text();
      }
    }
    return std::nullopt;
  });
  EXPECT_GT(compared, 5'000);
}

/// Decides from the definitions, on whole states.
bool is_stop(const Sample& sample, std::uint64_t step, const Stops& stops) {
  const Moment& now = sample.moments[step];
  const Moment& before = sample.moments[std::max<std::uint64_t>(step, 1) - 1];
  const auto has_changed = [&](Cell cell) {
    return now.run.result.world.pile_at(cell) != before.run.result.world.pile_at(cell);
  };
  const bool has_entered =
      sample.cell(step) != sample.cell(before.step) && std::ranges::count(stops.entered, sample.cell(step)) > 0;
  return has_entered || std::ranges::any_of(stops.changed, has_changed) ||
         (now.run.depth >= stops.depth && (step == 0 ? 0 : before.run.depth) < stops.depth) ||
         (now.pause && (stops.pauses[*now.pause] || (stops.shallow && now.run.depth <= *stops.shallow)));
}

TEST(Timeline, FindsTheNearestStopEitherWay) {
  std::size_t found = 0;
  check_on_tapes(1'500, [&](Tape& tape) -> std::optional<std::string> {
    const Sample sample(tape);
    Stops stops{.pauses = std::vector<bool>(sample.program.program().pauses.size() + 1)};
    switch (tape.below(5)) {
      case 0: stops.pauses[tape.below(256) % stops.pauses.size()] = true; break;
      case 1: stops.entered = {sample.cell(sample.some_step(tape))}; break;
      case 2: stops.changed = {sample.cell(sample.some_step(tape))}; break;
      case 3: stops.depth = 1 + tape.below(3); break;
      default: stops.shallow = tape.below(3); break;
    }
    Budget budget;
    Timeline timeline(sample.program, sample.world, sample.options(tape));
    const std::uint64_t last = sample.moments.size() - 1;
    for (const auto& [from, to] :
         {std::pair{sample.some_step(tape), sample.some_step(tape)}, {last, 0}, {0, last}, {last / 2, 0}}) {
      std::optional<std::uint64_t> expected;
      for (std::uint64_t step = from; step != to && !expected;) {
        step = to > from ? step + 1 : step - 1;
        expected = is_stop(sample, step, stops) ? std::optional(step) : std::nullopt;
      }
      found += expected ? 1 : 0;
      if (timeline.find(from, to, stops, budget) != expected) {
        return "from " + std::to_string(from) + " to " + std::to_string(to) + "\n" + sample.text();
      }
    }
    return std::nullopt;
  });
  EXPECT_GT(found, 300);
}

TEST(Timeline, KeepsEachCrossedSideOnce) {
  check_on_tapes(300, [&](Tape& tape) -> std::optional<std::string> {
    const Sample sample(tape);
    Budget budget;
    Timeline timeline(sample.program, sample.world, sample.options(tape));
    timeline.at(sample.some_step(tape), budget);
    timeline.at(0, budget);
    timeline.explore(Timeline::kNever, budget);
    std::set<std::pair<Cell, Cell>> seen;
    std::vector<std::tuple<Cell, Cell, std::uint64_t>> expected;
    for (std::uint64_t step = 1; step < sample.moments.size(); ++step) {
      const Cell low = std::min(sample.cell(step - 1), sample.cell(step));
      const Cell high = std::max(sample.cell(step - 1), sample.cell(step));
      if (low != high && seen.emplace(low, high).second) {
        expected.emplace_back(low, high, step);
      }
    }
    const bool is_same = std::ranges::equal(timeline.trail(), expected, {}, [](const Crossing& crossing) {
      return std::tuple(crossing.edge.cell, neighbour(crossing.edge.cell, crossing.edge.side), crossing.step);
    });
    return is_same ? std::nullopt : std::optional(sample.text());
  });
}

std::string hungry_loop_of(const std::string& functions, const std::string& main) {
  const std::string source = "class program {" + functions + " program() {" + main + "}}";
  const VerifiedProgram program(compile(source).program.value());
  const World world{.limits = {.steps = 10'000}};
  Budget budget;
  const Moment end = Timeline(program, world, {}).at(Timeline::kNever, budget);
  EXPECT_EQ(end.run.result.outcome, Outcome::instruction_limit) << source;
  return end.hungry_loop ? std::string(program.program().pauses[end.hungry_loop->pause].text.in(source)) : "";
}

TEST(Timeline, BlamesTheLoopThatWillNotEndAndNotOneInsideOrAroundIt) {
  const std::string spin = "void spin() { iterate (40) turnleft(); }";
  EXPECT_EQ(hungry_loop_of(spin, "iterate (5) while (frontIsBlocked) spin();"), "while (frontIsBlocked)");
  EXPECT_EQ(hungry_loop_of(spin + "void again() { spin(); again(); }", "again();"), "iterate (40)");
  EXPECT_EQ(hungry_loop_of("void again() { turnleft(); again(); }", "iterate (2) turnleft(); again();"), "");
}

TEST(Timeline, KeepsItsCheckpointsWithinTheirMemoryAndOutlivesATimeout) {
  const VerifiedProgram program(
      compile("class program { void down() { turnleft(); down(); } program() { down(); } }").program.value());
  const World world;
  Timeline timeline(program, world, {.first_interval = 16, .most_bytes = 1 << 20});
  Budget cancelled;
  cancelled.cancel();
  EXPECT_THROW(timeline.explore(Timeline::kNever, cancelled), LimitReached);
  Budget budget;
  EXPECT_EQ(timeline.at(Timeline::kNever, budget).run.result.outcome, Outcome::call_depth);
  EXPECT_LE(timeline.checkpoint_bytes(), 1 << 20);
  EXPECT_EQ(timeline.at(100'001, budget).run.depth, 50'001);
}

}  // namespace
}  // namespace jugada::karel
