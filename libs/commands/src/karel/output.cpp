#include "karel/output.hpp"

#include <algorithm>

#include "jugada/karel_judge/folder.hpp"
#include "jugada/messages/karel_command.hpp"
#include "karel/paths.hpp"

namespace jugada::commands {

std::string bytecode_name(const std::string& source) {
  return source == "-" ? "-" : karel::stem_of(base_name(source)) + ".kx";
}

void write_beside(Call& call, const std::string& path, std::string_view contents) {
  const auto is_target = [&](const std::string& input) { return call.host().is_same_file(input, path); };
  if (std::ranges::any_of(call.operands(), is_target) || is_target(call.value("--run")) ||
      is_target(call.value("--reference"))) {
    throw InputError(messages::karel_command::would_overwrite(path));
  }
  call.write_file(path, contents);
}

bool write_output(Call& call, std::string_view contents) {
  const bool has_file = call.has("--output") && call.value("--output") != "-";
  if (has_file) {
    write_beside(call, call.value("--output"), contents);
  }
  return has_file;
}

}  // namespace jugada::commands
