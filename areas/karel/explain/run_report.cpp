#include "run_report.hpp"

#include <algorithm>

#include "directions.hpp"
#include "jugada/core/text.hpp"
#include "jugada/messages/karel_command.hpp"
#include "world_figure.hpp"

namespace jugada::commands {
namespace {

namespace say = messages::karel_command;
using karel::Action;
using karel::Outcome;

Message describe(const karel::VerifiedProgram& verified, const karel::OpenCall& open) {
  const karel::Program& program = verified.program();
  const std::string text = call_text(verified, open);
  const std::optional<std::uint32_t> line = program.line_of(open.instruction);
  return line ? say::open_call(text, *line + 1) : verbatim("  " + text);
}

}  // namespace

Message state_of(const karel::Robot& robot) {
  return say::state(cell_text(robot.cell), in_words(robot.direction),
                    robot.bag == karel::kInfinite ? say::infinite_beepers() : say::beepers(robot.bag));
}

Message cause_of(Outcome outcome, const karel::Limits& limits) {
  switch (outcome) {
    case Outcome::finished: return say::finished();
    case Outcome::wall: return say::wall();
    case Outcome::empty_cell: return say::empty_cell();
    case Outcome::empty_bag: return say::empty_bag();
    case Outcome::call_depth: return say::call_depth(limits.depth);
    case Outcome::stack_memory: return say::stack_memory(limits.memory);
    case Outcome::too_many_arguments: return say::too_many_arguments(limits.arguments);
    case Outcome::integer_overflow: return say::integer_overflow(karel::kRekarelLargest);
    case Outcome::integer_underflow: return say::integer_underflow(karel::kRekarelLargest);
    case Outcome::pile_overflow: return say::pile_overflow(karel::kRekarelLargest);
    case Outcome::bag_overflow: return say::bag_overflow(karel::kRekarelLargest);
    case Outcome::instruction_limit: return say::instruction_limit(limits.steps);
    case Outcome::turn_limit: return say::turn_limit(limits.caps[Action::turn]);
    case Outcome::move_limit: return say::move_limit(limits.caps[Action::move]);
    case Outcome::pick_limit: return say::pick_limit(limits.caps[Action::pick]);
    case Outcome::drop_limit: return say::drop_limit(limits.caps[Action::drop]);
  }
  return {};
}

std::vector<std::int32_t> real_arguments(const karel::VerifiedProgram& program, const karel::OpenCall& open) {
  const bool are_real = program.program().dialect == karel::Dialect::rekarel ||
                        program.function_at(program.program().code[open.instruction].a).reads_arguments;
  return are_real ? open.arguments : std::vector<std::int32_t>();
}

std::string value_text(std::int32_t value, karel::Dialect dialect) {
  return dialect == karel::Dialect::rekarel && value > karel::kRekarelLargest ? "∞" : std::to_string(value);
}

std::string call_text(const karel::VerifiedProgram& verified, const karel::OpenCall& open) {
  const karel::Program& program = verified.program();
  std::vector<std::string> arguments;
  for (const std::int32_t value : real_arguments(verified, open)) {
    arguments.push_back(value_text(value, program.dialect));
  }
  return shortened(program.names[program.code[open.instruction].b]) +
         (arguments.empty() ? "" : "(" + shortened(join(arguments, ", ")) + ")");
}

report::Document show_run(const karel::World& before, const karel::Run& run) {
  const karel::World& after = run.result.world;
  const karel::PerAction<std::uint64_t>& actions = run.result.actions;
  const Window window = part_in_use({&before, &after});
  report::Document document;
  document.say(say::before(state_of(before.karel)));
  add_world(document, before, window);
  document.say(say::after(state_of(after.karel)));
  add_world(document, after, window);
  document.add(report::Paragraph{
      {cause_of(run.result.outcome, before.limits), say::counts(run.steps, actions[Action::move], actions[Action::turn],
                                                                actions[Action::pick], actions[Action::drop])}});
  return document;
}

report::Listing failure_details(const karel::VerifiedProgram& program, const karel::Run& run) {
  report::Listing details{{say::stopped(run.steps, state_of(run.result.world.karel))}};
  if (run.depth > 0) {
    details.lines.push_back(say::open_calls());
  }
  const auto is_alike = [&](const karel::OpenCall& a, const karel::OpenCall& b) {
    return a.instruction == b.instruction && real_arguments(program, a) == real_arguments(program, b);
  };
  for (auto open = run.calls.begin(); open != run.calls.end();) {
    const auto other = std::find_if_not(open, run.calls.end(), [&](const auto& next) { return is_alike(*open, next); });
    const Message text = describe(program, *open);
    details.lines.push_back(other - open > 1 ? say::repeated_call(text, other - open) : text);
    open = other;
  }
  if (run.depth > run.calls.size()) {
    details.lines.push_back(say::more_calls(run.depth - run.calls.size()));
  }
  return details;
}

}  // namespace jugada::commands
