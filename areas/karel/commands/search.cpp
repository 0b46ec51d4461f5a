// The commands `shrink` and `stress`.

#include "json_reply.hpp"
#include "jugada/core/text.hpp"
#include "jugada/karel_world/text_world.hpp"
#include "jugada/karel_world/world_writer.hpp"
#include "jugada/messages/cli.hpp"
#include "karel_commands.hpp"
#include "karel_options.hpp"
#include "packages.hpp"
#include "search_json.hpp"
#include "search_words.hpp"

namespace jugada::commands {
namespace {

/// Writes the first world where `--output` says, as text if the name ends in `.mundo`. A file that may not be replaced
/// does not cost the answer.
void save_first_world(Call& call, const karel::SearchReport& report, JsonObject& answer, report::Document& document,
                      Reply& faults) {
  const std::string path = call.value(karel_option::kOutput);
  const karel::World& world = report.found.front().world;
  try {
    const std::string text = to_lower(path).ends_with(".mundo")
                                 ? karel::write_text_world({world, report.dialect}, call.language())
                                 : write_world(world, report.dialect);
    // Any file of a package is an input here, whatever it holds.
    if (const std::string old = call.host().is_stored_file(path) ? call.read_bytes(path, text.size()) : "";
        !old.empty() && old != text) {
      throw InputError(messages::setting_command::would_replace(path));
    }
    call.write_file(path, text);
    answer["output"] = path;
    document.say(messages::setting_command::world_written(path));
  } catch (const InputError& error) {
    answer["error"] = {{"code", "bad_input"}, {"message", call.text_of(error.message)}};
    faults.remarks += call.render(complaint(error.message));
    faults.exit = exit_code::kBadInput;
  }
}

Reply search_reply(Call& call, const karel::SearchReport& report, JsonObject answer, report::Document document) {
  Reply faults{.exit = report.stopped ? exit_code::kLimit : 0};
  for (const karel::Notice& warning : report.warnings) {
    document.say(messages::cli::warning(warning.message));
  }
  if (report.stopped) {
    faults.remarks = call.render(complaint(report.stopped->message));
  }
  Reply reply;
  if (call.value(karel_option::kOutput) == "-") {
    reply.text = report.found.empty() ? "" : write_world(report.found.front().world, report.dialect);
    reply.remarks = call.render(document, Stream::error);
  } else {
    if (call.has(karel_option::kOutput) && !report.found.empty()) {
      save_first_world(call, report, answer, document, faults);
    }
    reply = call.reply([&] { return json_reply(answer); }, [&] { return document; });
  }
  reply.remarks += faults.remarks;
  reply.exit = faults.exit;
  return reply;
}

void refuse_two_outputs(const Call& call) {
  if (call.value(karel_option::kOutput) == "-") {
    call.refuse_together(karel_option::kOutput, common_option::kJson);
  }
}

std::uint64_t count_of(const Call& call, const NumberOption<1>& option, std::int64_t usual) {
  return to_int64(call.number(option).value_or(to_int(usual))).value_or(std::numeric_limits<std::int64_t>::max());
}

}  // namespace

Reply karel_shrink(Call& call) {
  refuse_two_outputs(call);
  karel::ShrinkOptions options{.uses_validator = !call.has(karel_option::kNoValidator)};
  if (call.has(karel_option::kCase)) {
    options.case_name = call.value(karel_option::kCase);
  }
  return with_judge(call, [&](karel::Judge& judge) {
    const karel::SearchReport report =
        shrink(judge, std::move(compiled_operands(call, judge, 1).front()), options, call.budget());
    return search_reply(call, report, search_json(report, 1, call.language()),
                        explain_shrink(report, options.case_name));
  });
}

Reply karel_stress(Call& call) {
  refuse_two_outputs(call);
  karel::StressOptions options{.seed = seed_of(call), .uses_validator = !call.has(karel_option::kNoValidator)};
  options.worlds = count_of(call, karel_option::kWorlds, static_cast<std::int64_t>(options.worlds));
  std::vector<std::string> sample;
  if (call.has(karel_option::kSample)) {
    options.watch = [&sample, every = count_of(call, karel_option::kSample, 1),
                     seen = std::uint64_t{0}](const karel::World& world) mutable {
      if (seen++ % every == 0) {
        sample.push_back(write_world(world));
      }
    };
  }
  return with_judge(call, [&](karel::Judge& judge) {
    const karel::SearchReport report = stress(judge, compiled_operands(call, judge, 1), options, call.budget());
    JsonObject answer = search_json(report, 0, call.language());
    if (options.watch) {
      answer["sample"] = sample;
    }
    return search_reply(call, report, std::move(answer), explain_stress(report));
  });
}

}  // namespace jugada::commands
