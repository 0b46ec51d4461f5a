#include "jugada/karel_lang/compile.hpp"

#include "json.hpp"
#include "jugada/messages/karel_command.hpp"
#include "karel/commands.hpp"
#include "karel/input.hpp"

namespace jugada::commands {
namespace {

namespace say = messages::karel_command;

/// The source's name with `.kx`, in the current folder; for standard input, standard output.
std::string default_output(const std::string& source) {
  const std::string name = source.substr(source.find_last_of('/') + 1);
  const std::size_t dot = name.find_last_of('.');
  return source == "-" ? "-" : name.substr(0, dot == 0 ? std::string::npos : dot) + ".kx";
}

}  // namespace

Reply karel_compile(Call& call) {
  const std::string& path = call.operands().front();
  const std::string output = call.has("--output") ? call.value("--output") : default_output(path);
  const CompiledSource compiled =
      compile_source(call, path, call.read_bytes(path, karel::kMostSourceBytes), karel::Dialect::classic);
  call.warn(compiled.warnings);

  const std::string bytecode = karel::write_bytecode(compiled.program);
  if (output != "-") {
    if (call.host().is_same_file(path, output)) {
      throw InputError(say::would_overwrite(output));
    }
    call.write_file(output, bytecode);
  }
  const std::string_view dialect = name_of(compiled.program.dialect);
  if (call.wants_json()) {
    Json answer = {{"output", output},
                   {"dialect", dialect},
                   {"instructions", compiled.program.code.size()},
                   {"warnings", to_json(compiled.warnings, call.language())}};
    if (output == "-") {
      answer["bytecode"] = bytecode;
    }
    return json_reply(answer);
  }
  if (output == "-") {
    return {.text = bytecode};
  }
  report::Document document;
  document.say(say::compiled(output, dialect));
  return {.document = document};
}

}  // namespace jugada::commands
