#include "bit_columns.hpp"
#include "game_input.hpp"
#include "game_json.hpp"
#include "game_options.hpp"
#include "game_wording.hpp"
#include "games_commands.hpp"
#include "jugada/core/text.hpp"
#include "jugada/games/count.hpp"
#include "jugada/messages/game_command.hpp"
#include "nim_input.hpp"

namespace jugada::commands {
namespace {

namespace say = messages::game_command;

games::CountQuestion read_question(const Call& call, const games::Rules& rules) {
  const Source family{Source::Kind::option, call.text_of(say::the_family()), decode_text(call.operands()[1]).text};
  games::CountQuestion question{
      .family = family.read([&](std::string_view text) { return games::parse_family(rules, text); }),
      .heaps = call.number(game_option::kHeaps).value_or(1),
      .is_unordered = call.has(game_option::kUnordered),
      .modulus = call.number(game_option::kMod),
      .lists = call.has(game_option::kList)};
  if (call.has(game_option::kSum)) {
    question.weight = call.option_source(game_option::kSum).read([&](std::string_view text) {
      return games::parse_weight(question.family, text);
    });
  }
  if (question.heaps > 1 && (question.weight || question.lists)) {
    throw InputError(say::needs_one_heap(question.lists ? game_option::kList.name : game_option::kSum.name));
  }
  return question;
}

Json count_json(const games::Rules& rules, const games::CountQuestion& question, const games::Count& count) {
  JsonObject answer = {{"total", count.total.get_str()},
                       {"losing", count.losing.get_str()},
                       {"winning", count.winning.get_str()},
                       {"draws", count.draws.get_str()}};
  if (question.weight) {
    answer["sum"] = count.weight.get_str();
  }
  if (question.lists) {
    answer["losing_positions"] =
        json_list(count.losing_positions, [&](const games::Position& position) { return to_json(rules, position); });
  }
  return answer;
}

Message as_read(const games::CountQuestion& question, Language language) {
  constexpr std::size_t kMostCharacters = 400;
  const std::string family = shortened(games::family_text(question.family, language), kMostCharacters);
  const Message modulus = question.modulus ? say::counted_modulo(abbreviated(*question.modulus)) : Message();
  if (question.heaps > 1) {
    return (question.is_unordered ? say::asks_losing_bags : say::asks_losing_sums)(abbreviated(question.heaps), family,
                                                                                   modulus);
  }
  if (question.weight) {
    return say::asks_losing_weight(family, shortened(games::weight_text(*question.weight, language), kMostCharacters),
                                   modulus);
  }
  return say::asks_losing(family, modulus);
}

report::Document count_document(const Call& call, const games::Rules& rules, const games::CountQuestion& question,
                                const games::Count& count) {
  report::Paragraph text{{convention_text(play_of(call))}};
  if (question.modulus) {
    text.lines.push_back(say::modulo(*question.modulus));
  }
  text.lines.insert(text.lines.end(), {say::count_total(count.total), say::count_losing(count.losing),
                                       say::count_winning(count.winning)});
  if (count.draws != 0) {
    text.lines.push_back(say::count_draws(count.draws));
  }
  if (question.weight) {
    text.lines.push_back(say::count_weight(call.option_source(game_option::kSum).text, count.weight));
  }
  report::Document document{
      {question_text(rules, play_of(call), call.language(), as_read(question, call.language())), text}};
  if (count.period) {
    document.add(report::Paragraph{{period_text(*count.period, play_of(call)), proof_text(*count.period->proof)}});
  }
  if (!count.losing_positions.empty()) {
    report::Paragraph list{{say::losing_positions()}};
    for (const games::Position& position : count.losing_positions) {
      list.lines.push_back(say::item(position_text(rules, position, false)));
    }
    document.add(list);
  }
  return document;
}

}  // namespace

Reply game_count(Call& call) {
  const games::Rules rules = read_rules(call);
  const games::CountQuestion question = read_question(call, rules);
  games::Resources resources = read_resources(call);
  const games::Count count =
      within_limits(resources, [&] { return games::count_positions(rules, play_of(call), question, resources); });
  return call.wants_json() ? json_reply(count_json(rules, question, count))
                           : Reply{.document = count_document(call, rules, question, count)};
}

}  // namespace jugada::commands
