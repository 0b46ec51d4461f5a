#include "drop_in.hpp"
#include "jugada/commands/run.hpp"
#include "os.hpp"
#include "out_of_memory.hpp"
#include "system_host.hpp"

int main(int argc, char** argv) {
  using namespace jugada;
  const std::vector<std::string> words = cli::os::start_up(argc, argv);
  const std::vector<std::string> arguments(words.begin() + 1, words.end());
  const std::string& name = words.front();
  if (name == "karel" || name == "karel.wasm") {
    cli::os::is_jailed = true;
    cli::JailedHost host;
    cli::end_when_memory_runs_out(commands::drop_in_out_of_memory(host));
    return commands::run_as(name, arguments, host);
  }
  cli::SystemHost host;
  if (commands::is_drop_in(name)) {
    cli::end_when_memory_runs_out(commands::drop_in_out_of_memory(host));
    return commands::run_as(name, arguments, host);
  }
  cli::end_when_memory_runs_out(commands::out_of_memory(arguments, host));
  return commands::run(arguments, host);
}
