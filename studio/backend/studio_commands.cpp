#include "studio_commands.hpp"

#include "jugada/messages/studio_command.hpp"

namespace jugada::commands {
namespace {

namespace say = messages::studio_command;

constexpr Name kStudio{"studio", "estudio"};
constexpr Option kDialect{"--dialect", "classic|rekarel"};

/// The page has a Stop button in place of a timeout.
Command for_page(std::string_view name, Reply (*handler)(Call&), std::size_t least_operands, std::size_t most_operands,
                 std::vector<Option> options = {}) {
  return {.area = kStudio,
          .name = {name, name},
          .least_operands = least_operands,
          .most_operands = most_operands,
          .options = std::move(options),
          .handler = handler,
          .default_timeout = 0};
}

std::vector<Option> with_values(std::initializer_list<std::string_view> names) {
  std::vector<Option> options;
  for (const std::string_view name : names) {
    options.push_back({name, "VALUE"});
  }
  return options;
}

}  // namespace

std::vector<Command> studio_commands() {
  return {
      {.area = kStudio,
       .summary = say::summary,
       .options = {{"--out", "FILE", say::help_out, "-o"}},
       .example = "--out jugada.html",
       .handler = studio_page},
      for_page("words", studio_words, 0, 0),
      for_page("code", studio_code, 1, 1,
               {kDialect, {"--prefer", "classic|rekarel"}, {"--problem", "classic|rekarel"}, {"--draft"}}),
      for_page("file", studio_file, 1, 1),
      for_page("world", studio_world, 0, 2),
      for_page("debug", studio_debug, 2, 2, {kDialect}),
      for_page("compare", studio_compare, 1, 1, {kDialect, {"--program", "FILE"}, {"--expected", "FILE"}}),
      for_page("judge", studio_judge, 1, Command::kAny, {kDialect}),
      for_page("case", studio_case, 2, 2, {kDialect}),
      for_page("maze", studio_maze, 1, 1, {{"--changes", "N"}, {"--world"}}),
      for_page("window", studio_window, 0, 0,
               with_values({"--jumps", "--region", "--from", "--exactly", "--at-most", "--stay", "--avoid", "--to",
                            "--corner", "--side", "--slice", "--n"})),
      for_page("turn", studio_turn, 2, 2, {{"--misere"}, {"--move", "MOVE"}}),
  };
}

}  // namespace jugada::commands
