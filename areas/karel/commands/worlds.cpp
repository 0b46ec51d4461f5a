#include "json_reply.hpp"
#include "jugada/core/text.hpp"
#include "jugada/karel_world/text_world.hpp"
#include "jugada/messages/karel_command.hpp"
#include "jugada/report/png.hpp"
#include "karel_commands.hpp"
#include "karel_input.hpp"
#include "karel_options.hpp"
#include "output_files.hpp"
#include "run_report.hpp"
#include "world_figure.hpp"

namespace jugada::commands {
namespace {

namespace say = messages::karel_command;

/// Draws the world, or else what the program makes of it.
report::Document picture_of(Call& call, std::int32_t longest_side) {
  const std::string& path = call.operands().front();
  report::Document document;
  if (!call.has(karel_option::kRun)) {
    const karel::World world = read_world(call, path, required_dialect(call));
    add_world(document, world, part_in_use({&world}), {}, longest_side);
    document.say(state_of(world.karel));
    return document;
  }
  try {
    const KarelTask task = read_task(call, call.value(karel_option::kRun), path);
    Trail trail;
    const karel::Run run = task.source.read([&](std::string_view /*text*/) {
      return karel::run_watched(task.program, task.world, call.budget(),
                                [&](karel::Cell from, karel::Direction side) { trail[from] |= bit_of(side); });
    });
    const karel::World& after = run.result.world;
    add_world(document, after, part_in_use({&task.world, &after}, trail), trail, longest_side);
    document.add(report::Paragraph{{say::before(state_of(task.world.karel)), say::after(state_of(after.karel)),
                                    cause_of(run.result.outcome, after.limits)}});
  } catch (const Refusal& refusal) {
    throw Refusal::of_all(refusal.errors);
  }
  return document;
}

/// Returns the world as text, or else what the program makes of it.
std::string text_of_world(Call& call) try {
  const std::string& path = call.operands().front();
  if (call.has(karel_option::kRun)) {
    const KarelTask task = read_task(call, call.value(karel_option::kRun), path);
    const karel::Run run = task.source.read(
        [&](std::string_view /*text*/) { return karel::run(task.program, task.world, call.budget()); });
    if (run.result.outcome != karel::Outcome::finished) {
      call.warn({complaint(cause_of(run.result.outcome, task.world.limits))});
    }
    return karel::write_text_world({run.result.world, task.dialect_of_world}, call.language());
  }
  const PendingWorld pending(read_world_text(call, path));
  const karel::Dialect dialect = required_dialect(call).value_or(pending.likely_dialect());
  const PendingWorld::Reading reading = pending.read(dialect);
  call.warn(reading.warnings);
  return karel::write_text_world({reading.world, dialect}, call.language());
} catch (const Refusal& refusal) {
  throw Refusal::of_all(refusal.errors);
}

Reply draw_as_text(Call& call) {
  const std::string text = text_of_world(call);
  if (write_output(call, text)) {
    const std::string output = call.value(karel_option::kOutput);
    return call.wants_json() ? json_reply({{"output", output}})
                             : Reply{.text = call.text_of(messages::setting_command::world_written(output)) + "\n"};
  }
  return call.wants_json() ? json_reply({{"lines", split_lines(trim(text))}}) : Reply{.text = text};
}

std::string converted(Call& call) {
  const std::vector<std::string>& paths = call.operands();
  if (paths.size() > 1) {
    return convert_legacy(call, paths.front(), paths.back());
  }
  return PendingWorld(read_world_text(call, paths.front())).xml();
}

}  // namespace

Reply karel_convert(Call& call) {
  const std::string xml = converted(call);
  JsonObject answer = {{"world", xml}};
  const bool is_written = write_output(call, xml);
  if (is_written) {
    answer["output"] = call.value(karel_option::kOutput);
  }
  return call.wants_json() ? json_reply(answer) : Reply{.text = is_written ? "" : xml};
}

Reply karel_draw(Call& call) {
  if (call.has(karel_option::kAscii)) {
    return draw_as_text(call);
  }
  const std::string output = call.has(karel_option::kOutput) ? call.value(karel_option::kOutput) : "-";
  const std::string name = to_lower(output);
  if (output != "-" && !name.ends_with(".svg") && !name.ends_with(".png") && !name.ends_with(".txt")) {
    throw InputError(say::unknown_picture(output));
  }
  const bool is_on_screen = output == "-" && call.host().terminal_columns(Stream::output) > 0;
  const report::Document document = picture_of(call, is_on_screen ? kLongestSideShown : kLongestSideDrawn);
  if (name.ends_with(".png")) {
    write_output(call, to_png(std::get<report::Figure>(document.blocks.front()).drawing));
  } else if (output != "-") {
    write_output(
        call, render(document, name.ends_with(".svg") ? report::Format::svg : report::Format::text, call.language()));
  }
  if (call.wants_json()) {
    return json_reply(output == "-" ? Json{{"lines", to_json(document, call.language())}} : Json{{"output", output}});
  }
  return output == "-" ? Reply{.document = document} : Reply{.text = call.text_of(say::drawn(output)) + "\n"};
}

}  // namespace jugada::commands
