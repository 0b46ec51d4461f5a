#include "jugada/commands/run.hpp"

#include "command_table.hpp"
#include "completion.hpp"
#include "demo.hpp"
#include "dispatch.hpp"
#include "frog_commands.hpp"
#include "games_commands.hpp"
#include "jugada/messages/demo.hpp"
#include "karel_commands.hpp"
#include "man_page.hpp"
#include "rebelde_commands.hpp"
#include "studio_commands.hpp"

namespace jugada::commands {

CommandTable command_table() {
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

int run(const std::vector<std::string>& arguments, Host& host) {
  return run_command_line(parse_arguments(arguments, command_table()), host);
}

SuddenEndings sudden_endings(const std::vector<std::string>& arguments, Host& host) {
  return sudden_endings_of(parse_arguments(arguments, command_table()), host);
}

}  // namespace jugada::commands
