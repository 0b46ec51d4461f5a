#include "games_commands.hpp"

#include "jugada/messages/cli.hpp"
#include "jugada/messages/game_command.hpp"
#include "jugada/messages/nim_command.hpp"

namespace jugada::commands {
namespace {

namespace nim = messages::nim_command;
namespace game = messages::game_command;

constexpr Name kNim{"nim", "nim"};
constexpr Option kMisere{"--misere", "", nim::help_misere};
constexpr Name kGame{"game", "juego"};
constexpr Option kGameMisere{"--misere", "", game::help_misere};
constexpr Option kMaxStates{"--max-states", "N", game::help_max_states};
constexpr Option kFirst{"--first", "human|engine", nim::help_first};
constexpr Option kExplain{"--explain", "", messages::cli::help_explain};

}  // namespace

std::vector<Command> games_commands() {
  return {
      {.area = kNim,
       .summary = nim::summary_solve,
       .operands = nim::operands_solve,
       .least_operands = 1,
       .most_operands = Command::kAny,
       .options = {kMisere, kExplain},
       .example = "1 2 3 4 5 --explain",
       .handler = nim_solve},
      {.area = kNim,
       .name = {"play", "juega"},
       .summary = nim::summary_play,
       .operands = nim::operands_play,
       .most_operands = Command::kAny,
       .options = {kMisere, kFirst},
       .example = "3 5 7 --misere",
       .handler = nim_play,
       .default_timeout = 0},
      {.area = kGame,
       .name = {"solve", "resuelve"},
       .summary = game::summary_solve,
       .operands = game::operands_position,
       .least_operands = 2,
       .most_operands = Command::kAny,
       .options = {kGameMisere, kExplain, {"--max-moves", "N", game::help_max_moves}, kMaxStates},
       .example = "kayles 5 2 --explain",
       .handler = game_solve},
      {.area = kGame,
       .name = {"sequence", "sucesion"},
       .summary = game::summary_sequence,
       .operands = game::operands_sequence,
       .least_operands = 1,
       .most_operands = 1,
       .options = {{"--from", "A", game::help_from},
                   {"--to", "N", game::help_to},
                   kGameMisere,
                   {"--prove", "", game::help_prove},
                   {"--summary", "", game::help_summary},
                   kMaxStates},
       .example = R"("n -> n - 1; n - 4" --to 29)",
       .handler = game_sequence},
      {.area = kGame,
       .name = {"count", "cuenta"},
       .summary = game::summary_count,
       .operands = game::operands_count,
       .least_operands = 2,
       .most_operands = 2,
       .options = {kGameMisere,
                   {"--heaps", "K", game::help_heaps},
                   {"--unordered", "", game::help_unordered},
                   {"--mod", "M", game::help_mod},
                   {"--sum", "EXPR", game::help_sum},
                   {"--list", "", game::help_list},
                   kMaxStates},
       .example = "sub:1,4 1..2024",
       .handler = game_count},
      {.area = kGame,
       .name = {"play", "juega"},
       .summary = game::summary_play,
       .operands = game::operands_position,
       .least_operands = 2,
       .most_operands = Command::kAny,
       .options = {kGameMisere, kFirst, kMaxStates},
       .example = "kayles 9",
       .handler = game_play,
       .default_timeout = 0},
  };
}

}  // namespace jugada::commands
