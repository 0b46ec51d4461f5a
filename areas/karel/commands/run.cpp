#include "directions.hpp"
#include "json.hpp"
#include "jugada/karel_judge/contestant.hpp"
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

/// The object's text without its closing brace, and then a key.
std::string continued(std::string object, std::string_view key) {
  object.back() = ',';
  return object.append("\"").append(key).append("\":");
}

/// A world may have millions of items, and as a tree of `Json` each would take half a kilobyte.
template <typename Item, typename Rest>
void append_items(std::string& text, const std::vector<Item>& items, Rest rest_of) {
  text += '[';
  for (const Item& item : items) {
    text.append(&item == items.data() ? R"({"x":)" : R"(,{"x":)").append(std::to_string(item.cell.x));
    text.append(R"(,"y":)").append(std::to_string(item.cell.y)).append(rest_of(item)).append("}");
  }
  text += ']';
}

void append_world(std::string& text, const karel::World& world) {
  const karel::Robot& robot = world.karel;
  const Json head = {{"width", world.width},
                     {"height", world.height},
                     {"karel",
                      {{"x", robot.cell.x},
                       {"y", robot.cell.y},
                       {"direction", json_name(robot.direction)},
                       {"bag", beepers_json(robot.bag)}}}};
  text += continued(json_text(head), "piles");
  append_items(text, world.piles,
               [](const karel::Pile& pile) { return R"(,"beepers":)" + json_text(beepers_json(pile.count)); });
  text += R"(,"walls":)";
  append_items(text, world.walls,
               [](const karel::Wall& wall) { return R"(,"side":)" + json_text(json_name(wall.side)); });
  text += '}';
}

std::string run_json(const karel::VerifiedProgram& verified, const karel::Run& run) {
  const karel::Program& program = verified.program();
  const karel::Result& result = run.result;
  const auto line_json = [&](std::size_t instruction) {
    const std::optional<std::uint32_t> line = program.line_of(instruction);
    return line ? Json(*line + 1) : Json();
  };
  Json answer = {{"outcome", name_of(result.outcome)},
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
  std::string text = continued(json_text(answer), "world");
  append_world(text, result.world);
  text += "}\n";
  return text;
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
    reply.text = run_json(task.program, run);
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
