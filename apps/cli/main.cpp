#include "drop_in.hpp"
#include "jugada/commands/run.hpp"
#include "os.hpp"
#include "sudden_end.hpp"
#include "system_host.hpp"

int main(int argc, char** argv) {
  using namespace jugada;
  const std::vector<std::string> words = cli::os::start_up(argc, argv);
  const std::vector<std::string> arguments(words.begin() + 1, words.end());
  const std::string& name = words.front();
  if (name == "karel" || name == "karel.wasm") {
    cli::os::is_jailed = true;
    cli::JailedHost host;
    cli::prepare_for_a_sudden_end(commands::drop_in_sudden_endings(host));
    return commands::run_as(name, arguments, host);
  }
  cli::SystemHost host;
  if (commands::is_drop_in(name)) {
    cli::prepare_for_a_sudden_end(commands::drop_in_sudden_endings(host));
    return commands::run_as(name, arguments, host);
  }
  cli::prepare_for_a_sudden_end(commands::sudden_endings(arguments, host));
  return commands::run(arguments, host);
}
