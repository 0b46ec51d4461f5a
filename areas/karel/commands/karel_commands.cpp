#include "karel_commands.hpp"

#include "jugada/messages/judge_command.hpp"
#include "jugada/messages/karel_command.hpp"
#include "karel_options.hpp"

namespace jugada::commands {
namespace {

namespace say = messages::karel_command;
namespace judging = messages::judge_command;

constexpr Name kKarel{"karel", "karel"};

}  // namespace

std::vector<Command> karel_commands() {
  using namespace karel_option;
  return {
      {.area = kKarel,
       .name = {"run", "ejecuta"},
       .summary = say::summary_run,
       .operands = say::operands_run,
       .least_operands = 1,
       .most_operands = 2,
       .options = {kDialect, kShow, kEngine},
       .example = "examples/rebelde.kp examples/rebelde.in --show",
       .handler = karel_run},
      {.area = kKarel,
       .name = {"compile", "compila"},
       .summary = say::summary_compile,
       .operands = say::operands_compile,
       .least_operands = 1,
       .most_operands = 1,
       .options = {kDialect, kOutput.described(say::help_output)},
       .example = "examples/rebelde.kj -o rebelde.kx",
       .handler = karel_compile},
      {.area = kKarel,
       .name = {"convert", "convierte"},
       .summary = say::summary_convert,
       .operands = say::operands_convert,
       .least_operands = 1,
       .most_operands = 2,
       .options = {kOutput},
       .example = "examples/pasillo.mdo",
       .handler = karel_convert},
      {.area = kKarel,
       .name = {"draw", "dibuja"},
       .summary = say::summary_draw,
       .operands = say::operands_draw,
       .least_operands = 1,
       .most_operands = 1,
       .options = {kRun, kOutput.described(say::help_picture), kDialect},
       .example = "examples/rebelde.in --run examples/rebelde.kp",
       .handler = karel_draw},
      {.area = kKarel,
       .name = {"format", "formatea"},
       .summary = say::summary_format,
       .operands = say::operands_format,
       .least_operands = 1,
       .most_operands = Command::kAny,
       .options = {kWrite, kCheck, kDialect},
       .example = "examples/rebelde.kp",
       .handler = karel_format},
      {.area = kKarel,
       .name = {"translate", "traduce"},
       .summary = say::summary_translate,
       .operands = say::operands_compile,
       .least_operands = 1,
       .most_operands = 1,
       .options = {kTo, kOutput, kDialect},
       .example = "examples/rebelde.kp --to java",
       .handler = karel_translate},
      {.area = kKarel,
       .name = {"judge", "califica"},
       .summary = judging::summary_judge,
       .operands = judging::operands_judge,
       .least_operands = 2,
       .most_operands = Command::kAny,
       .options = {kReference, kDialect, kJobs, kTrust, kCsv},
       .example = "examples/cosecha examples/cosecha/solutions/una-fila.kj",
       .handler = karel_judge,
       .default_timeout = 0,
       .is_batch = true},
      {.area = kKarel,
       .name = {"check", "revisa"},
       .summary = judging::summary_check,
       .operands = judging::operands_check,
       .least_operands = 1,
       .most_operands = Command::kAny,
       .options = {kDialect, kJobs, kTrust, kStrict},
       .example = "examples/cosecha",
       .handler = karel_check,
       .default_timeout = 0,
       .is_batch = true},
      {.area = kKarel,
       .name = {"pack", "empaca"},
       .summary = judging::summary_pack,
       .operands = judging::operands_pack,
       .least_operands = 1,
       .most_operands = 1,
       .options = {kOutput.described(judging::help_zip, "ZIP"), kReference, kDialect, kJobs, kTrust},
       .example = "examples/cosecha -o cosecha.zip",
       .handler = karel_pack,
       .default_timeout = 0,
       .is_batch = true},
  };
}

}  // namespace jugada::commands
