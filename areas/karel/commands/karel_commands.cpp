#include "karel_commands.hpp"

#include "jugada/messages/judge_command.hpp"
#include "jugada/messages/karel_command.hpp"

namespace jugada::commands {
namespace {

namespace say = messages::karel_command;
namespace judging = messages::judge_command;

constexpr Name kKarel{"karel", "karel"};
constexpr Option kDialect{"--dialect", "classic|rekarel", say::help_dialect};
constexpr Option kReference{"--reference", "FILE", judging::help_reference};
constexpr Option kOutput{"--output", "FILE", say::help_text_output, "-o"};
constexpr Option kJobs{"--jobs", "N", judging::help_jobs};
constexpr Option kTrust{"--trust", "", judging::help_trust};

}  // namespace

std::vector<Command> karel_commands() {
  return {
      {.area = kKarel,
       .name = {"run", "ejecuta"},
       .summary = say::summary_run,
       .operands = say::operands_run,
       .least_operands = 1,
       .most_operands = 2,
       .options = {kDialect, {"--show", "", say::help_show}, {"--engine", "plain|fused|native", say::help_engine}},
       .example = "examples/rebelde.kp examples/rebelde.in --show",
       .handler = karel_run},
      {.area = kKarel,
       .name = {"compile", "compila"},
       .summary = say::summary_compile,
       .operands = say::operands_compile,
       .least_operands = 1,
       .most_operands = 1,
       .options = {kDialect, {"--output", "FILE", say::help_output, "-o"}},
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
       .options = {{"--run", "PROGRAM", say::help_run}, {"--output", "FILE", say::help_picture, "-o"}, kDialect},
       .example = "examples/rebelde.in --run examples/rebelde.kp",
       .handler = karel_draw},
      {.area = kKarel,
       .name = {"format", "formatea"},
       .summary = say::summary_format,
       .operands = say::operands_format,
       .least_operands = 1,
       .most_operands = Command::kAny,
       .options = {{"--write", "", say::help_write}, {"--check", "", say::help_check}, kDialect},
       .example = "examples/rebelde.kp",
       .handler = karel_format},
      {.area = kKarel,
       .name = {"translate", "traduce"},
       .summary = say::summary_translate,
       .operands = say::operands_compile,
       .least_operands = 1,
       .most_operands = 1,
       .options = {{"--to", "pascal|java", say::help_to}, kOutput, kDialect},
       .example = "examples/rebelde.kp --to java",
       .handler = karel_translate},
      {.area = kKarel,
       .name = {"judge", "califica"},
       .summary = judging::summary_judge,
       .operands = judging::operands_judge,
       .least_operands = 2,
       .most_operands = Command::kAny,
       .options = {kReference, kDialect, kJobs, kTrust, {"--csv", "", judging::help_csv}},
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
       .options = {kDialect, kJobs, kTrust, {"--strict", "", judging::help_strict}},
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
       .options = {{"--output", "ZIP", judging::help_zip, "-o"}, kReference, kDialect, kJobs, kTrust},
       .example = "examples/cosecha -o cosecha.zip",
       .handler = karel_pack,
       .default_timeout = 0,
       .is_batch = true},
  };
}

}  // namespace jugada::commands
