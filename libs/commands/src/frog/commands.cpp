#include "frog/commands.hpp"

#include "jugada/messages/cli.hpp"
#include "jugada/messages/frog_command.hpp"

namespace jugada::commands {
namespace {

namespace say = messages::frog_command;

constexpr Name kFrog{"frog", "rana"};
constexpr Option kExplain{"--explain", "", messages::cli::help_explain};

}  // namespace

std::vector<Command> frog_commands() {
  return {
      {.area = kFrog,
       .name = {"count", "cuenta"},
       .summary = say::summary_count,
       .options = {{"--jumps", "POINTS", say::help_jumps},
                   {"--region", "REGION", say::help_region},
                   {"--from", "POINT", say::help_from},
                   {"--mod", "M", say::help_mod},
                   {"--list", "", say::help_list},
                   kExplain,
                   {"--exactly", "N"},
                   {"--at-most", "N"},
                   {"--stay", "REGION"},
                   {"--avoid", "POINTS"}},
       .example = R"x(--jumps "(7,2) (2,7) (-5,-10) (-10,-5)" --region "|x|+|y| <= 100" --explain)x",
       .handler = frog_count},
  };
}

}  // namespace jugada::commands
