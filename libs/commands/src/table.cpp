#include "table.hpp"

#include "completion.hpp"
#include "demo.hpp"
#include "frog/commands.hpp"
#include "games/commands.hpp"
#include "jugada/messages/cli.hpp"
#include "jugada/messages/demo.hpp"
#include "karel/commands.hpp"
#include "man_page.hpp"
#include "rebelde/commands.hpp"
#include "studio/commands.hpp"

namespace jugada::commands {

namespace cli = messages::cli;

const std::vector<Command>& command_table() {
  static const std::vector<Command> kTable = [] {
    std::vector<Command> table = {
        {.area = {"demo", "demo"}, .summary = messages::demo::summary, .handler = demo},
        {.area = {"complete", "complete"}, .least_operands = 1, .most_operands = Command::kAny, .handler = complete},
        {.area = {"man-page", "man-page"}, .handler = man_page}};
    for (const auto& area :
         {karel_commands(), rebelde_commands(), frog_commands(), games_commands(), studio_commands()}) {
      table.insert(table.end(), area.begin(), area.end());
    }
    return table;
  }();
  return kTable;
}

const std::vector<Option>& common_options() {
  static const std::vector<Option> kOptions = {
      {"--json", "", cli::help_json},
      {"--lang", "es|en", cli::help_lang},
      {"--format", "text|markdown|latex|svg", cli::help_format},
      {"--timeout", "S", cli::help_timeout},
      {"--help", "", cli::help_help, "-h"},
      {"--version", "", cli::help_version},
      {"--page"},
  };
  return kOptions;
}

}  // namespace jugada::commands
