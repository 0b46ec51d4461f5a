#include "karel/output.hpp"

#include <algorithm>

#include "jugada/messages/karel_command.hpp"

namespace jugada::commands {

std::string bytecode_name(const std::string& source) {
  const std::string name = source.substr(source.find_last_of('/') + 1);
  const std::size_t dot = name.find_last_of('.');
  return source == "-" ? "-" : name.substr(0, dot == 0 ? std::string::npos : dot) + ".kx";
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
