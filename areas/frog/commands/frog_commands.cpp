#include "frog_commands.hpp"

#include "jugada/messages/cli.hpp"
#include "jugada/messages/frog_command.hpp"

namespace jugada::commands {
namespace {

namespace say = messages::frog_command;

constexpr Name kFrog{"frog", "rana"};
constexpr Option kJumps{"--jumps", "POINTS", say::help_jumps};
constexpr Option kFrom{"--from", "POINT", say::help_from};
constexpr Option kExactly{"--exactly", "N", say::help_exactly};
constexpr Option kAtMost{"--at-most", "N", say::help_at_most};
constexpr Option kFewest{"--fewest", "", say::help_fewest};
constexpr Option kStay{"--stay", "REGION", say::help_stay};
constexpr Option kAvoid{"--avoid", "POINTS", say::help_avoid};
constexpr Option kExplain{"--explain", "", messages::cli::help_explain};

}  // namespace

std::vector<Command> frog_commands() {
  return {
      {.area = kFrog,
       .name = {"count", "cuenta"},
       .summary = say::summary_count,
       .options = {{"--jumps", "POINTS", say::help_optional_jumps},
                   {"--region", "REGION", say::help_region},
                   kFrom,
                   kExactly,
                   kAtMost,
                   kStay,
                   kAvoid,
                   {"--mod", "M", say::help_mod},
                   {"--list", "", say::help_list},
                   kExplain},
       .example = R"x(--jumps "(7,2) (2,7) (-5,-10) (-10,-5)" --region "|x|+|y| <= 100" --explain)x",
       .handler = frog_count},
      {.area = kFrog,
       .name = {"reach", "alcanza"},
       .summary = say::summary_reach,
       .options =
           {kJumps, {"--to", "POINT", say::help_target}, kFrom, kExactly, kAtMost, kFewest, kStay, kAvoid, kExplain},
       .example = R"x(--jumps "x^2+y^2 = 25" --to "(2021,2021)" --fewest --explain)x",
       .handler = frog_reach},
      {.area = kFrog,
       .name = {"paths", "caminos"},
       .summary = say::summary_paths,
       .options = {kJumps,
                   {"--to", "POINTS", say::help_targets},
                   kFrom,
                   kExactly,
                   kAtMost,
                   kFewest,
                   kStay,
                   kAvoid,
                   {"--first", "", say::help_first},
                   {"--probability", "", say::help_probability},
                   {"--unordered", "", say::help_unordered},
                   {"--mod", "M", say::help_only_mod},
                   kExplain},
       .example = R"x(--jumps "(1,0) (2,0) (0,1) (0,2)" --to "(4,4)" --explain)x",
       .handler = frog_paths},
      {.area = kFrog,
       .name = {"gaps", "huecos"},
       .summary = say::summary_gaps,
       .options = {{"--jumps", "COINS", say::help_coins}, kFrom, {"--list", "", say::help_list_gaps}, kExplain},
       .example = R"x(--jumps "6 9 20" --explain)x",
       .handler = frog_gaps},
  };
}

}  // namespace jugada::commands
