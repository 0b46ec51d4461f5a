#include "rebelde_commands.hpp"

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
      {.area = kRebelde,
       .name = {"count", "cuenta"},
       .summary = say::summary_count,
       .operands = say::operands,
       .least_operands = 1,
       .most_operands = 1,
       .options = {{"--changes", "N", say::help_count_changes}},
       .example = "examples/rebelde.txt",
       .handler = rebelde_count},
      {.area = kRebelde,
       .name = {"check", "revisa"},
       .summary = say::summary_check,
       .operands = say::operands,
       .least_operands = 1,
       .most_operands = 1,
       .options = {{"--result", "FILE", say::help_result}, {"--at", "X,Y", say::help_at}, kChanges},
       .example = "examples/rebelde.in --at 1,6",
       .handler = rebelde_check},
      {.area = kRebelde,
       .name = {"generate", "genera"},
       .summary = say::summary_generate,
       .options = {{"--seed", "S", say::help_seed},
                   {"--size", "WxH", say::help_size},
                   {"--exits", "K", say::help_exits},
                   {"--style", "random|north|pairs", say::help_style},
                   {"--changes", "N", say::help_given_changes},
                   {"--format", "text|grid|markdown|latex|svg", say::help_format},
                   {"--package", "DIR", say::help_package},
                   {"--cases", "K", say::help_cases}},
       .example = "--size 6x5 --exits 3 --seed 2010 --format grid",
       .handler = rebelde_generate},
  };
}

}  // namespace jugada::commands
