#include "rebelde/commands.hpp"

#include "jugada/messages/rebelde_command.hpp"

namespace jugada::commands {
namespace {

namespace say = messages::rebelde_command;

constexpr Name kRebelde{"rebelde", "rebelde"};
constexpr Option kChanges{"--changes", "N", say::help_changes};

}  // namespace

std::vector<Command> rebelde_commands() {
  return {
      {.area = kRebelde,
       .name = {"solve", "resuelve"},
       .summary = say::summary_solve,
       .operands = say::operands,
       .least_operands = 1,
       .most_operands = 1,
       .options = {kChanges, {"--exit", "X,Y", say::help_exit}},
       .example = "examples/rebelde.txt --changes 2",
       .handler = rebelde_solve},
      {.area = kRebelde,
       .name = {"exits", "salidas"},
       .summary = say::summary_exits,
       .operands = say::operands,
       .least_operands = 1,
       .most_operands = 1,
       .options = {kChanges, {"--paths", "", say::help_paths}},
       .example = "examples/rebelde.txt --changes 3 --paths",
       .handler = rebelde_exits},
  };
}

}  // namespace jugada::commands
