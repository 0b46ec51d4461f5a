#include <string_view>

#include "jugada/commands/drop_in.hpp"
#include "jugada/commands/run.hpp"
#include "system_host.hpp"

int main(int argc, char** argv) {
  const std::string_view path = argc > 0 ? argv[0] : "";
  const std::string_view name = path.substr(path.rfind('/') + 1);
  const std::vector<std::string> arguments(argv + (argc > 0 ? 1 : 0), argv + argc);
  if (jugada::commands::is_drop_in(name)) {
    jugada::cli::JailedHost host;
    return jugada::commands::run_as(name, arguments, host);
  }
  jugada::cli::SystemHost host;
  return jugada::commands::run(arguments, host);
}
