#include "directions.hpp"
#include "json_reply.hpp"
#include "jugada/karel_judge/judge.hpp"
#include "jugada/karel_vm/javascript.hpp"
#include "jugada/messages/karel_command.hpp"
#include "karel_commands.hpp"
#include "karel_input.hpp"
#include "karel_options.hpp"
#include "run_report.hpp"

namespace jugada::commands {
namespace {

namespace say = messages::karel_command;
using karel::Action;

Json beepers_json(karel::Beepers count) { return count == karel::kInfinite ? Json("infinite") : Json(count); }

Json world_json(const karel::World& world) {
  const auto begin_item = [](JsonWriter& out, karel::Cell cell) -> JsonWriter& {
    return out.begin_object().key("x").number(cell.x).key("y").number(cell.y);
  };
  const karel::Robot& robot = world.karel;
  return {
      {"width", world.width},
      {"height", world.height},
      {"karel",
       {{"x", robot.cell.x},
        {"y", robot.cell.y},
        {"direction", json_name(robot.direction)},
        {"bag", beepers_json(robot.bag)}}},
      {"piles", written_list(world.piles,
                             [&](JsonWriter& out, const karel::Pile& pile) {
                               begin_item(out, pile.cell).key("beepers").value(beepers_json(pile.count)).end_object();
                             })},
      {"walls", written_list(world.walls, [&](JsonWriter& out, const karel::Wall& wall) {
         begin_item(out, wall.cell).key("side").word(json_name(wall.side)).end_object();
       })}};
}

Json run_json(const karel::VerifiedProgram& verified, const karel::Run& run) {
  const karel::Program& program = verified.program();
  const karel::Result& result = run.result;
  const auto line_json = [&](std::size_t instruction) {
    const std::optional<std::uint32_t> line = program.line_of(instruction);
    return line ? Json(*line + 1) : Json();
  };
  JsonObject answer = {{"outcome", name_of(result.outcome)},
                       {"exit_code", static_cast<int>(result.outcome)},
                       {"result", result_text(result.outcome, program.dialect)},
                       {"dialect", name_of(program.dialect)},
                       {"instructions", run.steps},
                       {"actions",
                        {{"move", result.actions[Action::move]},
                         {"turn_left", result.actions[Action::turn]},
                         {"pick", result.actions[Action::pick]},
                         {"drop", result.actions[Action::drop]}}}};
  if (result.outcome != karel::Outcome::finished) {
    answer["line"] = line_json(run.stopped_at);
    answer["depth"] = run.depth;
    answer["calls"] = json_list(run.calls, [&](const karel::OpenCall& open) {
      return Json{{"name", program.names[program.code[open.instruction].b]},
                  {"arguments", real_arguments(verified, open)},
                  {"line", line_json(open.instruction)}};
    });
  }
  answer["world"] = world_json(result.world);
  return answer;
}

/// Returns what standard error gets after a run that failed: the cause at its line, and then the details.
std::string describe_failure(const Call& call, const KarelTask& task, const karel::Run& run) {
  const Message cause = cause_of(run.result.outcome, task.world.limits);
  const std::optional<std::uint32_t> line = task.program.program().line_of(run.stopped_at);
  return call.render(line ? task.source.at_line(*line, cause) : task.source.locate(InputError(cause))) +
         call.render({{failure_details(task.program, run)}}, Stream::error);
}

/// Says which dialect was chosen, where the user did not choose it and the other might end otherwise.
Message dialect_note(const Call& call, const KarelTask& task, const karel::Run& run) {
  const karel::Dialect chosen = task.program.program().dialect;
  const bool has_failed = run.result.outcome != karel::Outcome::finished;
  if (required_dialect(call) || task.source.text.empty()) {
    return {};
  }
  if (karel::asks_for_rekarel(task.source.name, task.source.text)) {
    return has_failed && task.has_javascript_limits ? say::ran_as_rk() : Message();
  }
  if (chosen != task.dialect_of_world) {
    return say::ran_in_other_dialect(name_of(chosen), task.refused_line.value() + 1, name_of(task.dialect_of_world));
  }
  return has_failed && chosen == karel::Dialect::rekarel ? say::ran_as_its_world() : Message();
}

}  // namespace

Reply karel_run(Call& call) {
  const std::vector<std::string>& paths = call.operands();
  const KarelTask task = read_task(call, paths.front(), paths.size() > 1 ? paths.back() : "-");
  const karel::Tier tier = call.choice(karel_option::kEngine).value_or(karel::Tier::fastest);
  karel::Run run = task.source.read(
      [&](std::string_view /*text*/) { return karel::run(task.program, task.world, call.budget(), tier); });
  if (task.has_javascript_limits) {
    reword_as_javascript(task.program, task.world.limits, run);
  }

  Reply reply;
  if (call.wants_json()) {
    reply = json_reply(run_json(task.program, run));
  } else if (call.has(karel_option::kShow) || call.format() != report::Format::text) {
    reply.document = show_run(task.world, run);
  } else {
    reply.text = write_result(run.result, task.program.program().dialect);
  }
  reply.exit = static_cast<int>(run.result.outcome);
  if (run.result.outcome != karel::Outcome::finished) {
    reply.remarks = describe_failure(call, task, run);
  }
  if (const Message note = dialect_note(call, task, run); !note.empty()) {
    reply.remarks += call.render(task.source.locate(InputError(note)));
  }
  return reply;
}

}  // namespace jugada::commands
