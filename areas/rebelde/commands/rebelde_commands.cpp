#include "rebelde_commands.hpp"

#include "jugada/messages/rebelde_command.hpp"
#include "maze_options.hpp"

namespace jugada::commands {
namespace {

namespace say = messages::rebelde_command;

constexpr Name kRebelde{"rebelde", "rebelde"};

}  // namespace

std::vector<Command> rebelde_commands() {
  using namespace maze_option;
  return {
      {.area = kRebelde,
       .name = {"solve", "resuelve"},
       .summary = say::summary_solve,
       .operands = say::operands,
       .least_operands = 1,
       .most_operands = 1,
       .options = {kChanges, kExit, common_option::kExplain},
       .example = "examples/rebelde.txt --changes 2",
       .handler = rebelde_solve},
      {.area = kRebelde,
       .name = {"exits", "salidas"},
       .summary = say::summary_exits,
       .operands = say::operands,
       .least_operands = 1,
       .most_operands = 1,
       .options = {kChanges, kPaths, common_option::kExplain},
       .example = "examples/rebelde.txt --changes 3 --paths",
       .handler = rebelde_exits},
      {.area = kRebelde,
       .name = {"count", "cuenta"},
       .summary = say::summary_count,
       .operands = say::operands,
       .least_operands = 1,
       .most_operands = 1,
       .options = {kChanges.described(say::help_count_changes), common_option::kExplain},
       .example = "examples/rebelde.txt",
       .handler = rebelde_count},
      {.area = kRebelde,
       .name = {"check", "revisa"},
       .summary = say::summary_check,
       .operands = say::operands,
       .least_operands = 1,
       .most_operands = 1,
       .options = {kResult, kAt, kChanges},
       .example = "examples/rebelde.in --at 1,6",
       .handler = rebelde_check},
      {.area = kRebelde,
       .name = {"generate", "genera"},
       .summary = say::summary_generate,
       .options = {kSeed, kSize, kExits, kStyle, kChanges.described(say::help_given_changes), kFormat, kPackage, kCases,
                   kSubtasks},
       .example = "--size 6x5 --exits 3 --seed 2010 --format grid",
       .handler = rebelde_generate},
  };
}

}  // namespace jugada::commands
