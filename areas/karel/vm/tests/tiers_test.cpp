#include <gtest/gtest.h>

#include <set>
#include <variant>

#include "jugada/karel_lang/compile.hpp"
#include "jugada/karel_vm/run.hpp"
#include "jugada/karel_world/world_writer.hpp"
#include "random_karel.hpp"

namespace jugada::karel {
namespace {

/// Holds a run, or the index of the instruction that the machine refused.
using RunOrFault = std::variant<Run, std::size_t>;

RunOrFault ending_of(Runner& runner, const World& world) {
  Budget budget;
  try {
    return runner.run(world, budget);
  } catch (const BadBytecode& refusal) {
    return refusal.index;
  }
}

class Tiers : public testing::Test {
 protected:
  bool agree(const VerifiedProgram& program, const World& world) {
    Runner defining(program, Tier::plain);
    Runner fused(program, Tier::fused);
    Runner native(program, Tier::native);
    const RunOrFault plain = ending_of(defining, world);
    if (const auto* finished = std::get_if<karel::Run>(&plain)) {
      outcomes_.insert(finished->result.outcome);
    }
    // The later runs start in the code that the earlier ones left.
    const bool is_same = plain == ending_of(fused, world) && plain == ending_of(native, world) &&
                         plain == ending_of(native, world) && plain == ending_of(native, world);
    native_runs_ += native.native_steps() > 0 ? 1 : 0;
    return is_same;
  }

  static Program random_program(Tape& tape, Dialect dialect, std::string& source) {
    source = random_source(tape, {tape.among({Syntax::pascal, Syntax::java}), dialect});
    return compile(source, {.required = dialect}).program.value();
  }

  std::set<Outcome> outcomes_;
  int native_runs_ = 0;
};

TEST_F(Tiers, AgreeOnRandomProgramsWorldsAndLimits) {
  check_on_tapes(6'000, [&](Tape& tape) -> std::optional<std::string> {
    const Dialect dialect = tape.among({Dialect::classic, Dialect::rekarel});
    const World world = random_world(tape, dialect);
    std::string source;
    const VerifiedProgram program(random_program(tape, dialect, source));
    return agree(program, world) ? std::nullopt : std::optional(source + "\n" + write_world(world));
  });
  EXPECT_EQ(outcomes_.size(), 16) << "the generator should reach every way in which a run can end";
#ifdef JUGADA_NATIVE
  EXPECT_GT(native_runs_, 2'000);
#endif
}

/// Returns a few statements that count and carry beepers. With `goes_home`, they end where they began.
std::string beeper_work(Tape& tape, int depth, bool goes_home) {
  const auto inner = [&] { return "{" + beeper_work(tape, depth - 1, true) + "}"; };
  const auto test = [&] {
    return tape.among<std::string>(
        {"nextToABeeper", "notNextToABeeper", "anyBeepersInBeeperBag", "noBeepersInBeeperBag", "frontIsClear"});
  };
  std::string text;
  for (int left = 1 + tape.below(2); left > 0; --left) {
    switch (tape.below(depth > 0 ? 9 : 5)) {
      case 0: text += "pickbeeper();"; break;
      case 1: text += "putbeeper();"; break;
      case 2: text += "if (nextToABeeper) pickbeeper();"; break;
      case 3: text += "if (nextToABeeper) pickbeeper(); else if (anyBeepersInBeeperBag) putbeeper();"; break;
      case 4: text += "if (" + test() + ") { iterate (4) turnleft(); putbeeper(); }"; break;
      case 5: text += "iterate (" + std::to_string(5 + tape.below(40)) + ")" + inner(); break;
      case 6:
        text += "while (" + test() + ")";
        text += inner();
        break;
      default:
        text += "if (frontIsClear) { move();" + inner() + "iterate (2) turnleft(); move(); iterate (2) turnleft(); }";
    }
  }
  return text + (goes_home ? "" : "if (frontIsClear) move(); else turnleft();");
}

TEST_F(Tiers, AgreeOnLoopsAndConditionalsOfBeepers) {
  check_on_tapes(3'000, [&](Tape& tape) -> std::optional<std::string> {
    const Dialect dialect = tape.among({Dialect::classic, Dialect::rekarel});
    World world = random_world(tape, dialect);
    world.limits.steps = tape.below(200);
    world.limits.steps *= 101;
    const auto amount = [&] {
      const Beepers most = dialect == Dialect::rekarel ? kRekarelLargest : kInfinite - 1;
      return tape.one_in(12) ? most - tape.below(40) : static_cast<Beepers>(tape.below(90));
    };
    for (int left = tape.below(30); left > 0; --left) {
      world.piles.push_back({{1 + tape.below(6), 1 + tape.below(6)}, amount()});
    }
    world.normalize();
    world.karel.bag = tape.one_in(2) ? amount() : world.karel.bag;
    const std::string source =
        "class program { program() { iterate (60) {" + beeper_work(tape, tape.below(3), false) + "} } }";
    const VerifiedProgram program(compile(source, {.required = dialect}).program.value());
    return agree(program, world) ? std::nullopt : std::optional(source + "\n" + write_world(world));
  });
}

TEST_F(Tiers, AgreeWhenOneRunnerServesManyWorlds) {
  check_on_tapes(1'000, [&](Tape& tape) -> std::optional<std::string> {
    const Dialect dialect = tape.among({Dialect::classic, Dialect::rekarel});
    std::vector<World> worlds = {random_world(tape, dialect), random_world(tape, dialect)};
    std::string source;
    const VerifiedProgram program(random_program(tape, dialect, source));
    Runner plain(program, Tier::plain);
    Runner native(program, Tier::native);
    for (int round = 0; round < 24; ++round) {
      World world = worlds[round % 2];
      world.karel.direction = turned_right(world.karel.direction, round / 2);
      world.limits.steps = std::min<std::uint64_t>(world.limits.steps + round * round, 3000);
      world.limits.depth += round % 3 * 70;
      if (ending_of(plain, world) != ending_of(native, world)) {
        return source + "\n" + write_world(world);
      }
    }
    return std::nullopt;
  });
}

TEST_F(Tiers, StopOnTheSameStepAtEveryInstructionLimit) {
  check_on_tapes(200, [&](Tape& tape) -> std::optional<std::string> {
    const Dialect dialect = tape.among({Dialect::classic, Dialect::rekarel});
    World world = random_world(tape, dialect);
    std::string source;
    const VerifiedProgram program(random_program(tape, dialect, source));
    for (world.limits.steps = 0; world.limits.steps < 120; ++world.limits.steps) {
      if (!agree(program, world)) {
        return source + "\n" + write_world(world);
      }
    }
    return std::nullopt;
  });
}

/// Swaps instructions for others with the same effect on the stack: code that verifies, but no compiler writes.
void mutate(Program& program, Tape& tape) {
  for (Instruction& instruction : program.code) {
    const OpInfo& old = info(instruction.op);
    const auto has_target = [](Op op) { return op == Op::jump || op == Op::jump_if_zero || op == Op::call; };
    if (has_target(instruction.op) || !tape.one_in(8)) {
      continue;
    }
    std::vector<Op> alike;
    for (std::size_t index = 0; index < kOps.size(); ++index) {
      const OpInfo& other = kOps.at(index);
      if (other.pops == old.pops && other.pushes == old.pushes && !has_target(static_cast<Op>(index)) &&
          (!other.rekarel_only || program.dialect == Dialect::rekarel)) {
        alike.push_back(static_cast<Op>(index));
      }
    }
    instruction = {alike[tape.below(static_cast<int>(alike.size()))], tape.below(3)};
  }
}

TEST_F(Tiers, AgreeOnHandMadeBytecode) {
  int verified = 0;
  check_on_tapes(4'000, [&](Tape& tape) -> std::optional<std::string> {
    const Dialect dialect = tape.among({Dialect::classic, Dialect::rekarel});
    const World world = random_world(tape, dialect);
    std::string source;
    Program program = random_program(tape, dialect, source);
    mutate(program, tape);
    try {
      const bool is_same = agree(VerifiedProgram(program), world);
      ++verified;
      return is_same ? std::nullopt : std::optional(write_bytecode(program) + "\n" + write_world(world));
    } catch (const BadBytecode&) {
      return std::nullopt;
    }
  });
  EXPECT_GT(verified, 1'500);
}

}  // namespace
}  // namespace jugada::karel
