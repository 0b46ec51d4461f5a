#include "outcome.hpp"

#include <fstream>
#include <sstream>

#include "jugada/commands/memory_host.hpp"
#include "jugada/commands/run.hpp"

namespace jugada::commands {

nlohmann::json Outcome::json() const { return nlohmann::json::parse(output); }

Outcome run_command(const std::vector<std::string>& arguments, const std::string& input, const Files& files) {
  MemoryHost host;
  host.input = input;
  host.files = files;
  host.page = "<!doctype html>";
  host.variables["JUGADA_LANG"] = "en";
  const int exit = run(arguments, host);
  return {exit, host.output, host.errors, host.files};
}

std::string project_file(const std::string& path) {
  std::ifstream file;
  file.exceptions(std::ios::failbit);
  file.open(path, std::ios::binary);
  std::ostringstream contents;
  contents << file.rdbuf();
  return contents.str();
}

}  // namespace jugada::commands
