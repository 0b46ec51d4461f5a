#include "drop_in.hpp"

#include <algorithm>
#include <charconv>

#include "dispatch.hpp"
#include "failure.hpp"
#include "jugada/core/text.hpp"
#include "jugada/karel_lang/compile.hpp"
#include "jugada/karel_vm/run.hpp"
#include "jugada/karel_world/world_writer.hpp"
#include "jugada/messages/cli.hpp"
#include "jugada/messages/karel_command.hpp"
#include "jugada/report/png.hpp"
#include "karel_input.hpp"
#include "karel_options.hpp"
#include "output_files.hpp"
#include "terminal.hpp"
#include "tool_arguments.hpp"
#include "world_figure.hpp"

namespace jugada::commands {
namespace {

namespace say = messages::karel_command;
using karel::Dialect;
using karel::Outcome;

constexpr int kFailure = 1;
constexpr int kWrongVersion = 2;
constexpr int kFatal = 255;

/// The tools give each stage of their work an exit code of its own.
struct Session {
  Call& call;
  int exit_on_failure = kFailure;

  const std::string& file() const { return call.operands().front(); }
  std::string value_or(const TextOption& option, const std::string& usual) const {
    return call.has(option) ? call.value(option) : usual;
  }

  void require_version(const TextOption& option) {
    const std::string version = value_or(option, "2.3");
    if (version != "2.3" && !version.starts_with("2.3.")) {
      exit_on_failure = kWrongVersion;
      throw InputError(say::wrong_version(shortened(version)));
    }
  }

  /// A file gets the text without its last empty line.
  std::string deliver(std::string text) const {
    if (call.has(karel_option::kOutput)) {
      write_beside(call, call.value(karel_option::kOutput),
                   std::string_view(text).substr(0, text.size() - (text.ends_with("\n\n") ? 1 : 0)));
      text.clear();
    }
    return text;
  }
};

karel::Result result_of(const karel::VerifiedProgram& program, const karel::World& world) {
  Budget budget;
  return karel::run(program, world, budget).result;
}

int classic_exit(Outcome outcome) {
  constexpr int kBelowWall = static_cast<int>(Outcome::wall) - 2;
  if (outcome == Outcome::finished) {
    return 0;
  }
  return outcome >= Outcome::instruction_limit ? 1 : static_cast<int>(outcome) - kBelowWall;
}

Reply machine(Session& session) {
  Call& call = session.call;
  const std::string dump = session.value_or(karel_option::kDump, "result");
  if (dump != "result" && dump != "world") {
    throw InputError(say::bad_dump(shortened(dump)));
  }
  session.require_version(karel_option::kExpectVersion);
  session.exit_on_failure = kFatal;
  const karel::VerifiedProgram program =
      call.read_text(session.file()).read([](std::string_view text) { return karel::read_bytecode(text); });
  const Dialect dialect = program.program().dialect;

  session.exit_on_failure = kFailure;
  const std::string input = session.value_or(karel_option::kInput, "-");
  std::string bytes = call.read_bytes(input, Call::kMostInputBytes);
  session.exit_on_failure = kFatal;
  if (bytes.size() > Call::kMostInputBytes) {
    throw InputError(messages::cli::file_too_large(Call::name_of(input), Call::kMostInputBytes >> 20));
  }
  const karel::Result result =
      result_of(program, PendingWorld(world_text(input, std::move(bytes))).read(dialect).world);

  session.exit_on_failure = kFailure;
  const bool is_classic = dialect == Dialect::classic;
  const std::string text = session.deliver(dump == "world" ? write_world(result.world, karel::WorldLayout::by_columns)
                                                           : write_result(result, dialect));
  return {.text = text.empty() && dump == "result" ? "\n" : text,
          .remarks = std::string(
              is_classic || result.outcome == Outcome::finished ? "" : result_text(result.outcome, dialect)),
          .exit = is_classic ? classic_exit(result.outcome) : static_cast<int>(result.outcome)};
}

void compile_to(Session& session, const std::string& output, int exit_on_file_error) {
  Call& call = session.call;
  session.exit_on_failure = exit_on_file_error;
  std::string bytes = call.read_bytes(session.file(), karel::kMostSourceBytes);
  session.exit_on_failure = kFailure;
  const CompiledSource compiled = compile_source(call, session.file(), std::move(bytes), Dialect::classic);
  if (call.has(karel_option::kLanguage) && (call.value(karel_option::kLanguage) == "java") !=
                                               (karel::syntax_of(compiled.source.text) == karel::Syntax::java)) {
    throw Refusal(compiled.source.locate(InputError(say::other_language(call.value(karel_option::kLanguage)))));
  }
  call.warn(compiled.warnings);
  session.exit_on_failure = exit_on_file_error;
  write_beside(call, output, karel::write_bytecode(compiled.program));
}

Reply kareljs_compile(Session& session) {
  compile_to(session, session.value_or(karel_option::kOutput, bytecode_name(session.file())), kFailure);
  return {};
}

Reply kareljs_run(Session& session) {
  const KarelTask task = read_task(session.call, session.file(), "-");
  return {.text = write_result(result_of(task.program, task.world), Dialect::classic)};
}

Reply kareljs_convert(Session& session) {
  const std::vector<std::string>& paths = session.call.operands();
  return {.text = convert_legacy(session.call, paths.front(), paths.size() > 1 ? paths.back() : "")};
}

Reply kareljs_detect(Session& session) {
  const std::string text = decode_text(session.call.read_whole("-", Call::kMostInputBytes)).text;
  const std::string_view word = karel::first_word(text).in(text);
  if (word == "class" || word == "iniciar-programa") {
    return {.text = word == "class" ? "java\n" : "pascal\n"};
  }
  return {.text = word.empty() ? "none\n" : "ruby\n"};
}

Reply kareljs_draw(Session& session) {
  Call& call = session.call;
  karel::World world;
  if (call.has(karel_option::kRun)) {
    const KarelTask task = read_task(call, call.value(karel_option::kRun), "-");
    world = result_of(task.program, task.world).world;
  } else {
    world = read_world(call, "-", Dialect::classic);
  }
  Window window = part_in_use({&world});
  const auto resize = [&](const TextOption& option, std::int32_t karel::Cell::*axis, std::int32_t size) {
    const std::string text = call.value(option);
    if (std::int32_t cells = 0; std::from_chars(text.data(), text.data() + text.size(), cells).ec == std::errc()) {
      window.low.*axis = 1;
      window.high.*axis = std::clamp(cells, 1, size);
    }
  };
  resize(karel_option::kWidth, &karel::Cell::x, world.width);
  resize(karel_option::kHeight, &karel::Cell::y, world.height);
  report::Document document;
  add_world(document, world, window, {}, kLongestSideDrawn);
  write_beside(call, session.value_or(karel_option::kOutput, "world.png"),
               to_png(std::get<report::Figure>(document.blocks.front()).drawing));
  return {};
}

Reply rekarel_compile(Session& session) {
  session.require_version(karel_option::kExpectedVersion);
  if (const std::string language = session.value_or(karel_option::kLanguage, "java");
      language != "java" && language != "pascal") {
    session.exit_on_failure = kFatal;
    throw InputError(say::bad_language(shortened(language)));
  }
  compile_to(session, session.value_or(karel_option::kOutput, "a.kx"), kFatal);
  return {};
}

Reply rekarel_run(Session& session) {
  session.require_version(karel_option::kExpectedVersion);
  session.exit_on_failure = kFatal;
  const KarelTask task = read_task(session.call, session.file(), session.value_or(karel_option::kInput, "-"));
  const karel::Result result = result_of(task.program, task.world);
  const std::string error(result_text(result.outcome, Dialect::rekarel));
  return {.text = session.deliver(write_result(result, Dialect::rekarel)),
          .remarks = result.outcome == Outcome::finished ? "" : error + "\n",
          .exit = static_cast<int>(result.outcome)};
}

struct ToolCommand {
  std::string_view tool;
  std::string_view name;
  std::string_view operands;
  std::size_t least_operands = 0;
  std::size_t most_operands = 0;
  std::vector<Option> options;
  Reply (*handler)(Session&) = nullptr;
};

std::vector<ToolCommand> commands_of(std::string_view tool) {
  using namespace karel_option;
  const Option run{kRun.name, "SOURCE", nullptr, "-r"};
  std::vector<ToolCommand> all = {
      {"karel", "", "FILE.kx", 1, 1, {kInput, kOutput, kDump, kExpectVersion}, machine},
      {"kareljs", "compile", "SOURCE", 1, 1, {kOutput}, kareljs_compile},
      {"kareljs", "run", "FILE", 1, 1, {kDebug}, kareljs_run},
      {"kareljs", "convert", "MDO KEC", 1, 2, {}, kareljs_convert},
      {"kareljs", "detect-language", "", 0, 0, {}, kareljs_detect},
      {"kareljs", "draw", "", 0, 0, {kOutput, run, kWidth, kHeight}, kareljs_draw},
      {"rekarel", "compile", "SOURCE", 1, 1, {kOutput, kLanguage, kExpectedVersion}, rekarel_compile},
      {"rekarel", "run", "FILE", 1, 1, {kInput, kOutput, kExpectedVersion, kDebug}, rekarel_run}};
  std::erase_if(all, [&](const ToolCommand& command) { return command.tool != tool; });
  return all;
}

std::string usage(const Call& call, const std::vector<ToolCommand>& commands) {
  std::string text = call.text_of(say::acting_as(commands.front().tool)) + "\n";
  for (const ToolCommand& command : commands) {
    text += " ";
    for (const std::string_view word : {command.tool, command.name, command.operands}) {
      text.append(word.empty() ? "" : " ").append(word);
    }
    for (const Option& option : command.options) {
      text.append(" [").append(option.short_name).append(option.short_name.empty() ? "" : "|").append(option.name);
      text.append(option.value.empty() ? "" : " ").append(option.value).append("]");
    }
    text += "\n";
  }
  return text;
}

Reply dispatch(Session& session, const std::vector<ToolCommand>& commands, const ToolCommand* command) {
  Call& call = session.call;
  const std::string_view tool = commands.front().tool;
  if (call.has(common_option::kVersion)) {
    return {.text = tool == "karel" ? "2.3.1\n" : tool == "kareljs" ? "1.1.0\n" : "2.3.2\n"};
  }
  if (call.has(common_option::kHelp) && tool != "karel") {
    return {.text = usage(call, commands)};
  }
  const Message& mistake = call.arguments().mistake;
  if (command == nullptr || call.has(common_option::kHelp) || !mistake.empty() ||
      call.operands().size() < command->least_operands || call.operands().size() > command->most_operands) {
    return {.remarks = (mistake.empty() ? "" : call.render(complaint(mistake))) + usage(call, commands),
            .exit = kFailure};
  }
  return command->handler(session);
}

}  // namespace

bool is_drop_in(std::string_view name) {
  return name == "karel" || name == "karel.wasm" || name == "kareljs" || name == "rekarel";
}

SuddenEndings drop_in_sudden_endings(Host& host) {
  const SuddenEndings usual = sudden_endings_of({}, host);
  return {{.errors = usual.out_of_memory.errors, .exit = kFatal}, {.errors = usual.crash.errors, .exit = kFatal}};
}

int run_as(std::string_view name, const std::vector<std::string>& arguments, Host& host) {
  const std::string_view tool = name.substr(0, name.find('.'));
  const std::vector<ToolCommand> commands = commands_of(tool);
  const auto found = std::ranges::find_if(commands, [&](const ToolCommand& command) {
    return command.name.empty() || (!arguments.empty() && command.name == arguments.front());
  });
  const ToolCommand* command = found == commands.end() ? nullptr : &*found;
  std::vector<Option> options = command == nullptr ? std::vector<Option>() : command->options;
  const bool is_h_taken = std::ranges::count(options, "-h", &Option::short_name) > 0;
  options.push_back({common_option::kHelp.name, "", nullptr, is_h_taken ? "" : "-h"});
  options.push_back({common_option::kVersion.name, "", nullptr, tool == "karel" ? "-v" : "-V"});

  const bool has_name = command != nullptr && !command->name.empty();
  Arguments parsed = parse_tool_line(std::span(arguments).subspan(has_name ? 1 : 0), options);
  parsed.options[karel_option::kDialect.name] = name_of(tool == "rekarel" ? Dialect::rekarel : Dialect::classic);
  Call call(std::move(parsed), host, default_language(host));
  Session session{call};
  Reply reply;
  const std::optional<Reply> failure = failure_of(call, [&] {
    reply = dispatch(session, commands, command);
    call.write(Stream::output, safe_for_terminal(call, std::move(reply.text)));
  });
  call.write(Stream::error, failure ? failure->remarks : reply.remarks);
  if (!failure) {
    return reply.exit;
  }
  // A judge reads the low codes as verdicts, and neither a limit of ours nor a bug is the program's fault.
  const bool is_ours = failure->exit == exit_code::kLimit || failure->exit == exit_code::kBug;
  return is_ours ? kFatal : session.exit_on_failure;
}

}  // namespace jugada::commands
