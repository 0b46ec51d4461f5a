#include "game_options.hpp"
#include "game_wording.hpp"
#include "games_commands.hpp"
#include "json_reply.hpp"
#include "jugada/core/text.hpp"
#include "jugada/patterns/term_writer.hpp"
#include "nim_input.hpp"
#include "pattern_input.hpp"
#include "pattern_report.hpp"

namespace jugada::commands {
namespace {

using patterns::Pattern;

Message pattern_in_brief(const Pattern& pattern) {
  if (pattern.status == Pattern::Status::none) {
    return pattern.decides() ? messages::game_command::by_a_theorem() : verbatim("–");
  }
  const std::string test =
      shortened(patterns::TermWriter{pattern.heaps.names}.write(pattern.on_turn(pattern.losing, 0)));
  return pattern.status == Pattern::Status::proven ? verbatim(test) : messages::game_command::only_observed(test);
}

Reply pattern_reply(Call& call, GameInput& game) {
  if (game.rule().goal) {
    throw InputError(messages::game_command::goal_has_no_winner());
  }
  PatternInput input(call, game);
  const Pattern& pattern = *game.written.guarded([&] { return &input.pattern(patterns::Effort::full); });
  const bool is_explained =
      call.has(common_option::kExplain) && (pattern.decides() || pattern.status == Pattern::Status::observed);
  const report::Explanation explanation =
      is_explained ? explain_pattern(pattern, argument_for(pattern, call.budget()), game.rule(), call.budget())
                   : report::Explanation();
  const auto as_json = [&] {
    JsonObject answer;
    add_pattern(answer, pattern);
    if (call.has(common_option::kExplain)) {
      add_explanation(answer, explanation, call.language());
    }
    return json_reply(answer);
  };
  Reply reply = call.reply(as_json, [&] {
    const Message asked =
        call.has(game_option::kWhere)
            ? messages::game_command::asks_losing_where(shortened(call.option_source(game_option::kWhere).text))
            : messages::game_command::asks_losing_heaps();
    report::Paragraph question = game.question(call, asked);
    if (!is_explained) {
      return report::Document{{question, pattern_verdict(pattern, game.rule(), play_of(call))}};
    }
    question.lines.push_back(convention_text(game.rule(), play_of(call)));
    report::Document document{{question}};
    document.append(explanation.document());
    return document;
  });
  reply.figures = {{messages::game_command::heading_losing(), pattern_in_brief(pattern)}};
  return reply;
}

}  // namespace

Reply game_pattern(Call& call) { return for_each_game(call, pattern_reply); }

}  // namespace jugada::commands
