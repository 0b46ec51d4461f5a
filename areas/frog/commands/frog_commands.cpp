#include "frog_commands.hpp"

#include "frog_options.hpp"
#include "jugada/messages/frog_command.hpp"

namespace jugada::commands {
namespace {

namespace say = messages::frog_command;

constexpr Name kFrog{"frog", "rana"};

}  // namespace

std::vector<Command> frog_commands() {
  using namespace frog_option;
  return {
      {.area = kFrog,
       .name = {"count", "cuenta"},
       .summary = say::summary_count,
       .options = {kJumps.described(say::help_optional_jumps), kRegion, kFrom, kExactly, kAtMost, kStay, kAvoid, kMod,
                   kList, common_option::kExplain},
       .example = R"x(--jumps "(7,2) (2,7) (-5,-10) (-10,-5)" --region "|x|+|y| <= 100" --explain)x",
       .handler = frog_count},
      {.area = kFrog,
       .name = {"reach", "alcanza"},
       .summary = say::summary_reach,
       .options = {kJumps, kTo.described(say::help_target, "POINT"), kFrom, kExactly, kAtMost, kFewest, kStay, kAvoid,
                   common_option::kExplain},
       .example = R"x(--jumps "x^2+y^2 = 25" --to "(2021,2021)" --fewest --explain)x",
       .handler = frog_reach},
      {.area = kFrog,
       .name = {"paths", "caminos"},
       .summary = say::summary_paths,
       .options = {kJumps, kTo, kFrom, kExactly, kAtMost, kFewest, kStay, kAvoid, kFirst, kProbability, kUnordered,
                   kMod.described(say::help_only_mod), common_option::kExplain},
       .example = R"x(--jumps "(1,0) (2,0) (0,1) (0,2)" --to "(4,4)" --explain)x",
       .handler = frog_paths},
      {.area = kFrog,
       .name = {"gaps", "huecos"},
       .summary = say::summary_gaps,
       .options = {kJumps.described(say::help_coins, "COINS"), kFrom, kList.described(say::help_list_gaps),
                   common_option::kExplain},
       .example = R"x(--jumps "6 9 20" --explain)x",
       .handler = frog_gaps},
  };
}

}  // namespace jugada::commands
