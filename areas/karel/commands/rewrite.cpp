#include "jugada/karel_lang/rewrite.hpp"

#include "json_reply.hpp"
#include "jugada/core/text.hpp"
#include "jugada/messages/karel_command.hpp"
#include "karel_commands.hpp"
#include "karel_input.hpp"
#include "karel_options.hpp"
#include "output_files.hpp"

namespace jugada::commands {
namespace {

namespace say = messages::karel_command;

constexpr int kNotFormatted = 1;

karel::Compilation read_program(Call& call, const std::string& path, std::string bytes) {
  if (bytes.size() <= karel::kMostSourceBytes) {
    // A comment in another encoding compiles, and would be written back damaged.
    Source{Source::Kind::program, Call::name_of(path), bytes}.read(require_utf8);
  }
  karel::Compilation result = karel::compile(std::move(bytes), {required_dialect(call)});
  const Source source{Source::Kind::program, Call::name_of(path), result.text};
  if (!result.program) {
    throw Refusal::of_all(source.locate(as_diagnostics(result.errors)));
  }
  call.warn(as_warnings(source, result.warnings));
  return result;
}

struct Formatted {
  std::string path;
  std::string text;
  bool has_changed = false;
};

Formatted format_one(Call& call, const std::string& path) {
  const std::string bytes = call.read_bytes(path, karel::kMostSourceBytes);
  Formatted done{path, karel::format(read_program(call, path, bytes))};
  done.has_changed = done.text != bytes;
  if (call.has(karel_option::kWrite) && done.has_changed && path != "-") {
    call.write_file(path, done.text);
  }
  return done;
}

}  // namespace

Reply karel_format(Call& call) {
  call.refuse_together(karel_option::kWrite, karel_option::kCheck);
  std::vector<Formatted> files;
  std::vector<Complaint> errors;
  for (const std::string& path : call.operands()) {
    try {
      files.push_back(format_one(call, path));
    } catch (const Refusal& refusal) {
      errors.insert(errors.end(), refusal.errors.begin(), refusal.errors.end());
    } catch (const InputError& error) {
      errors.push_back(complaint(error.message));
    }
  }
  if (files.empty()) {
    throw Refusal::of_all(errors);
  }

  Reply reply;
  std::vector<JsonObject> list;
  for (const auto& [path, text, has_changed] : files) {
    const bool is_shown = !call.has(karel_option::kCheck) && (!call.has(karel_option::kWrite) || path == "-");
    list.push_back({{"source", path}, {"changed", has_changed}});
    if (is_shown) {
      list.back()["text"] = text;
      reply.text += text;
    } else if (has_changed) {
      reply.text +=
          call.text_of(call.has(karel_option::kCheck) ? say::not_formatted(path) : say::formatted(path)) + "\n";
      reply.exit = call.has(karel_option::kCheck) ? kNotFormatted : 0;
    }
  }
  if (call.wants_json()) {
    reply = json_reply({{"files", list}, {"errors", to_json(errors, call.language())}}, reply.exit);
  }
  for (const Complaint& error : errors) {
    reply.remarks += call.render(error);
    reply.exit = exit_code::kBadInput;
  }
  return reply;
}

Reply karel_translate(Call& call) {
  if (!call.has(karel_option::kTo)) {
    throw InputError(say::needs_target());
  }
  const std::string& path = call.operands().front();
  const karel::Compilation source = read_program(call, path, call.read_bytes(path, karel::kMostSourceBytes));
  const std::string text = translate(source, call.choice(karel_option::kTo).value());
  JsonObject answer = {
      {"language", call.value(karel_option::kTo)}, {"dialect", name_of(source.dialect)}, {"text", text}};
  const bool is_written = write_output(call, text);
  if (is_written) {
    answer["output"] = call.value(karel_option::kOutput);
  }
  return call.wants_json() ? json_reply(answer) : Reply{.text = is_written ? "" : text};
}

}  // namespace jugada::commands
