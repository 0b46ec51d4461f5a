#include "frog_commands.hpp"

#include "constants.hpp"
#include "frog_options.hpp"
#include "jugada/messages/frog_command.hpp"

namespace jugada::commands {
namespace {

namespace say = messages::frog_command;

constexpr Name kFrog{"frog", "rana"};

template <FrogCommand kCommand>
Reply handler(Call& call) {
  return frog_reply(call, kCommand);
}

}  // namespace

std::vector<Command> frog_commands() {
  using namespace frog_option;
  using namespace rule_option;
  return {
      {.area = kFrog,
       .name = {"count", "cuenta"},
       .summary = say::summary_count,
       .options = {kJumps.described(say::help_optional_jumps), kRegion, kFrom, kExactly, kAtMost, kStay, kAvoid, kMod,
                   kList, common_option::kExplain, kLet, kMaxStates},
       .example = R"x(--jumps "(7,2) (2,7) (-5,-10) (-10,-5)" --region "|x|+|y| <= 100" --explain)x",
       .handler = handler<FrogCommand::count>},
      {.area = kFrog,
       .name = {"reach", "alcanza"},
       .summary = say::summary_reach,
       .options = {kJumps, kTo.described(say::help_target), kClosed, kFrom, kExactly, kAtMost, kFewest, kCost, kStay,
                   kAvoid, common_option::kExplain, kLet, kMaxStates},
       .example = R"x(--jumps "x^2+y^2 = 25" --to "(2021,2021)" --fewest --explain)x",
       .handler = handler<FrogCommand::reach>},
      {.area = kFrog,
       .name = {"paths", "caminos"},
       .summary = say::summary_paths,
       .options = {kJumps, kTo, kClosed, kFrom, kExactly, kAtMost, kFewest, kMost, kStay, kAvoid, kFirst, kProbability,
                   kUnordered, kMod.described(say::help_only_mod), common_option::kExplain, kLet, kMaxStates},
       .example = R"x(--jumps "(1,0) (2,0) (0,1) (0,2)" --to "(4,4)" --explain)x",
       .handler = handler<FrogCommand::paths>},
      {.area = kFrog,
       .name = {"expect", "esperanza"},
       .summary = say::summary_expect,
       .options = {kJumps, kTo.described(say::help_ends), kClosed, kFrom, kExactly.described(say::help_stop_after),
                   kCost.described(say::help_mean_cost), kValue, common_option::kExplain, kLet, kMaxStates},
       .example = R"x(--jumps "x -> x ± 1; modulo 12" --to 6)x",
       .handler = handler<FrogCommand::expect>},
      {.area = kFrog,
       .name = {"gaps", "huecos"},
       .summary = say::summary_gaps,
       .options = {kJumps.described(say::help_coins, "COINS"), kFrom, kList.described(say::help_list_gaps),
                   common_option::kExplain, kLet},
       .example = R"x(--jumps "6 9 20" --explain)x",
       .handler = handler<FrogCommand::gaps>},
  };
}

}  // namespace jugada::commands
