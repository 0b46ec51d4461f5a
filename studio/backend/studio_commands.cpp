#include "studio_commands.hpp"

#include "constants.hpp"
#include "frog_options.hpp"
#include "game_options.hpp"
#include "jugada/messages/studio_command.hpp"
#include "karel_options.hpp"
#include "maze_options.hpp"
#include "page_options.hpp"

namespace jugada::commands {
namespace {

namespace say = messages::studio_command;

constexpr Name kStudio{"studio", "estudio"};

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

}  // namespace

std::vector<Command> studio_commands() {
  using namespace page_option;
  using karel_option::kDialect;
  return {
      {.area = kStudio,
       .summary = say::summary,
       .options = {kOut},
       .example = "--out jugada.html",
       .handler = studio_page},
      for_page("words", studio_words, 0, 0),
      for_page("code", studio_code, 1, 1, {kDialect, kPrefer, kProblem, kDraft}),
      for_page("file", studio_file, 1, 1),
      for_page("unzip", studio_unzip, 1, 1),
      for_page("world", studio_world, 0, 2),
      for_page("debug", studio_debug, 2, 2, {kDialect}),
      for_page("compare", studio_compare, 1, 1, {kDialect, kProgram, kExpected}),
      for_page("judge", studio_judge, 1, Command::kAny, {kDialect}),
      for_page("case", studio_case, 2, 2, {kDialect}),
      for_page("statement", studio_statement, 1, 1, {kDialect}),
      for_page("examples", studio_examples, 1, 1),
      for_page("link", studio_link, 1, 1),
      for_page("shrink", studio_shrink, 2, 2, {kDialect, karel_option::kCase}),
      for_page("stress", studio_stress, 2, 2, {kDialect, karel_option::kSeed}),
      for_page("class", studio_class, 2, Command::kAny),
      for_page("maze", studio_maze, 1, 1, {maze_option::kChanges, kWorld}),
      for_page("window", studio_window, 0, 0,
               {frog_option::kJumps, frog_option::kRegion, frog_option::kFrom, frog_option::kExactly,
                frog_option::kAtMost, frog_option::kStay, frog_option::kAvoid, frog_option::kTo, frog_option::kFirst,
                rule_option::kLet, kCorner, kSide, kSlice, kN}),
      for_page("turn", studio_turn, 2, 2, {game_option::kMisere, rule_option::kLet, kMove, kTrail}),
      for_page("positions", studio_positions, 2, 2, {game_option::kMisere, rule_option::kLet}),
      for_page("guess", studio_guess, 1, 1, {game_option::kMisere, game_option::kWhere, kGuess, kAnswer}),
      for_page("rule-words", studio_rule_words, 0, 0),
  };
}

}  // namespace jugada::commands
