#include "jugada/karel_lang/compile.hpp"

#include "json_reply.hpp"
#include "jugada/messages/karel_command.hpp"
#include "karel_commands.hpp"
#include "karel_input.hpp"
#include "karel_options.hpp"
#include "output_files.hpp"

namespace jugada::commands {

namespace say = messages::karel_command;

Reply karel_compile(Call& call) {
  const std::string& path = call.operands().front();
  const std::string output = call.has(karel_option::kOutput) ? call.value(karel_option::kOutput) : bytecode_name(path);
  CompiledSource compiled =
      compile_source(call, path, call.read_bytes(path, karel::kMostSourceBytes), karel::Dialect::classic);
  const std::string bytecode = karel::write_bytecode(compiled.program);
  if (bytecode.size() > Call::kMostInputBytes) {
    const Diagnostic warning{.message = say::bytecode_too_large(Call::kMostInputBytes >> 20)};
    compiled.warnings.push_back(as_warnings(compiled.source, {warning}).front());
  }
  call.warn(compiled.warnings);

  if (output != "-") {
    write_beside(call, output, bytecode);
  }
  const std::string_view dialect = name_of(compiled.program.dialect);
  if (call.wants_json()) {
    JsonObject answer = {{"output", output},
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
