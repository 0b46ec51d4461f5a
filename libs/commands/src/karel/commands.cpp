#include "karel/commands.hpp"

#include "jugada/messages/karel_command.hpp"

namespace jugada::commands {
namespace {

namespace say = messages::karel_command;

constexpr Name kKarel{"karel", "karel"};
constexpr Option kDialect{"--dialect", "classic|rekarel", say::help_dialect};

}  // namespace

std::vector<Command> karel_commands() {
  return {
      {.area = kKarel,
       .name = {"run", "ejecuta"},
       .summary = say::summary_run,
       .operands = say::operands_run,
       .least_operands = 1,
       .most_operands = 2,
       .options = {kDialect, {"--show", "", say::help_show}, {"--engine", "plain|fused", say::help_engine}},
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
  };
}

}  // namespace jugada::commands
