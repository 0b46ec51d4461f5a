#include "table.hpp"

#include "handlers.hpp"
#include "jugada/messages/cli.hpp"
#include "jugada/messages/demo.hpp"
#include "jugada/messages/frog_command.hpp"
#include "jugada/messages/karel_command.hpp"
#include "jugada/messages/nim_command.hpp"
#include "jugada/messages/rebelde_command.hpp"

namespace jugada::commands {
namespace {

namespace cli = messages::cli;
namespace frog = messages::frog_command;
namespace karel = messages::karel_command;
namespace nim = messages::nim_command;
namespace rebelde = messages::rebelde_command;

constexpr Name kKarel{"karel", "karel"};
constexpr Name kRebelde{"rebelde", "rebelde"};
constexpr Name kFrog{"frog", "rana"};
constexpr Name kNim{"nim", "nim"};

constexpr Option kDialect{"--dialect", "classic|rekarel", karel::help_dialect};
constexpr Option kChanges{"--changes", "N", rebelde::help_changes};
constexpr Option kMisere{"--misere", "", nim::help_misere};
constexpr Option kExplain{"--explain", "", cli::help_explain};

}  // namespace

const std::vector<Command>& command_table() {
  static const std::vector<Command> kTable = {
      {.area = {"demo", "demo"}, .summary = messages::demo::summary, .handler = demo},
      {.area = kKarel,
       .name = {"run", "ejecuta"},
       .summary = karel::summary_run,
       .operands = karel::operands_run,
       .least_operands = 1,
       .most_operands = 2,
       .options = {kDialect, {"--show", "", karel::help_show}, {"--engine", "plain|fused", karel::help_engine}},
       .example = "examples/rebelde.kp examples/rebelde.in --show",
       .handler = karel_run},
      {.area = kKarel,
       .name = {"compile", "compila"},
       .summary = karel::summary_compile,
       .operands = karel::operands_compile,
       .least_operands = 1,
       .most_operands = 1,
       .options = {kDialect, {"--output", "FILE", karel::help_output, "-o"}},
       .example = "examples/rebelde.kj -o rebelde.kx",
       .handler = karel_compile},
      {.area = kRebelde,
       .name = {"solve", "resuelve"},
       .summary = rebelde::summary_solve,
       .operands = rebelde::operands,
       .least_operands = 1,
       .most_operands = 1,
       .options = {kChanges, {"--exit", "X,Y", rebelde::help_exit}},
       .example = "examples/rebelde.txt --changes 2",
       .handler = rebelde_solve},
      {.area = kRebelde,
       .name = {"exits", "salidas"},
       .summary = rebelde::summary_exits,
       .operands = rebelde::operands,
       .least_operands = 1,
       .most_operands = 1,
       .options = {kChanges, {"--paths", "", rebelde::help_paths}},
       .example = "examples/rebelde.txt --changes 3 --paths",
       .handler = rebelde_exits},
      {.area = kFrog,
       .name = {"count", "cuenta"},
       .summary = frog::summary_count,
       .options = {{"--jumps", "POINTS", frog::help_jumps},
                   {"--region", "REGION", frog::help_region},
                   {"--from", "POINT", frog::help_from},
                   {"--mod", "M", frog::help_mod},
                   {"--list", "", frog::help_list},
                   kExplain,
                   {"--exactly", "N"},
                   {"--at-most", "N"},
                   {"--stay", "REGION"},
                   {"--avoid", "POINTS"}},
       .example = R"x(--jumps "(7,2) (2,7) (-5,-10) (-10,-5)" --region "|x|+|y| <= 100" --explain)x",
       .handler = frog_count},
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
       .options = {kMisere, {"--first", "human|engine", nim::help_first}},
       .example = "3 5 7 --misere",
       .handler = nim_play,
       .default_timeout = 0},
  };
  return kTable;
}

const std::vector<Option>& common_options() {
  static const std::vector<Option> kOptions = {
      {"--json", "", cli::help_json},
      {"--lang", "es|en", cli::help_lang},
      {"--format", "text|markdown|latex|svg", cli::help_format},
      {"--timeout", "S", cli::help_timeout},
      {"--help", "", cli::help_help, "-h"},
      {"--version", "", cli::help_version},
  };
  return kOptions;
}

}  // namespace jugada::commands
