#include "games/commands.hpp"

#include "jugada/messages/cli.hpp"
#include "jugada/messages/nim_command.hpp"

namespace jugada::commands {
namespace {

namespace say = messages::nim_command;

constexpr Name kNim{"nim", "nim"};
constexpr Option kMisere{"--misere", "", say::help_misere};
constexpr Option kExplain{"--explain", "", messages::cli::help_explain};

}  // namespace

std::vector<Command> games_commands() {
  return {
      {.area = kNim,
       .summary = say::summary_solve,
       .operands = say::operands_solve,
       .least_operands = 1,
       .most_operands = Command::kAny,
       .options = {kMisere, kExplain},
       .example = "1 2 3 4 5 --explain",
       .handler = nim_solve},
      {.area = kNim,
       .name = {"play", "juega"},
       .summary = say::summary_play,
       .operands = say::operands_play,
       .most_operands = Command::kAny,
       .options = {kMisere, {"--first", "human|engine", say::help_first}},
       .example = "3 5 7 --misere",
       .handler = nim_play,
       .default_timeout = 0},
  };
}

}  // namespace jugada::commands
