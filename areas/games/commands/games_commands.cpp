#include "games_commands.hpp"

#include "constants.hpp"
#include "game_options.hpp"
#include "jugada/messages/game_command.hpp"
#include "jugada/messages/nim_command.hpp"

namespace jugada::commands {
namespace {

namespace nim = messages::nim_command;
namespace game = messages::game_command;

constexpr Name kNim{"nim", "nim"};
constexpr Name kGame{"game", "juego"};

}  // namespace

std::vector<Command> games_commands() {
  using namespace game_option;
  using namespace rule_option;
  return {
      {.area = kNim,
       .summary = nim::summary_solve,
       .operands = nim::operands_solve,
       .least_operands = 1,
       .most_operands = Command::kAny,
       .options = {kMisere.described(nim::help_misere), common_option::kExplain, kYourTurn},
       .example = "1 2 3 4 5 --explain",
       .handler = nim_solve},
      {.area = kNim,
       .name = {"play", "juega"},
       .summary = nim::summary_play,
       .operands = nim::operands_play,
       .most_operands = Command::kAny,
       .options = {kMisere.described(nim::help_misere), kFirst},
       .example = "3 5 7 --misere",
       .handler = nim_play,
       .default_timeout = 0},
      {.area = kGame,
       .name = {"solve", "resuelve"},
       .summary = game::summary_solve,
       .operands = game::operands_position,
       .least_operands = 1,
       .most_operands = Command::kAny,
       .options = {kMisere, kLength, common_option::kExplain, kMaxMoves, kWhere, kLet, kMaxStates, kYourTurn},
       .example = "kayles 5 2 --explain",
       .handler = game_solve},
      {.area = kGame,
       .name = {"pattern", "patron"},
       .summary = game::summary_pattern,
       .operands = game::operands_sequence,
       .least_operands = 1,
       .most_operands = 1,
       .options = {kMisere, kWhere, common_option::kExplain, kLet},
       .example = R"("n -> n - k for k in 1..n/2" --explain)",
       .handler = game_pattern},
      {.area = kGame,
       .name = {"sequence", "sucesion"},
       .summary = game::summary_sequence,
       .operands = game::operands_sequence,
       .least_operands = 1,
       .most_operands = 1,
       .options = {kFrom, kTo, kMisere, kProve, kSummary, kLet, kMaxStates},
       .example = R"("n -> n - 1; n - 4" --to 29)",
       .handler = game_sequence},
      {.area = kGame,
       .name = {"count", "cuenta"},
       .summary = game::summary_count,
       .operands = game::operands_count,
       .least_operands = 1,
       .most_operands = 2,
       .options = {kMisere, kHeaps, kUnordered, kMod, kSum, kList, kLet, kMaxStates},
       .example = "sub:1,4 1..2024",
       .handler = game_count},
      {.area = kGame,
       .name = {"play", "juega"},
       .summary = game::summary_play,
       .operands = game::operands_position,
       .least_operands = 1,
       .most_operands = Command::kAny,
       .options = {kMisere, kFirst, kLet, kMaxStates},
       .example = "kayles 9",
       .handler = game_play,
       .default_timeout = 0},
  };
}

}  // namespace jugada::commands
