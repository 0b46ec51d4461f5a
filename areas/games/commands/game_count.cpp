#include "bit_columns.hpp"
#include "game_input.hpp"
#include "game_json.hpp"
#include "game_options.hpp"
#include "game_wording.hpp"
#include "games_commands.hpp"
#include "jugada/core/text.hpp"
#include "jugada/games/count.hpp"
#include "jugada/messages/game_command.hpp"
#include "jugada/rules/words.hpp"
#include "nim_input.hpp"
#include "plain_notations.hpp"

namespace jugada::commands {
namespace {

namespace say = messages::game_command;

/// Writes a range or a list of numbers as a move.
std::string as_move(Source family, const rules::Constants& constants, std::size_t least_numbers) {
  const std::string typed = family.text;
  const bool has_clauses =
      has_word(typed, [](std::string_view word) { return rules::starts_clause(rules::folded(word)); });
  if (uses_constants(typed, constants) && !has_clauses && typed.find_first_of("<≤") == std::string::npos &&
      trim(typed).find_first_of("([{") != 0 &&
      (typed.find("..") != std::string::npos || typed.find(',') != std::string::npos)) {
    return typed.find(',') == std::string::npos ? "p for p in " + typed : "p for p in {" + typed + "}";
  }
  family.text = with_bracketed_values(typed, constants);
  const std::string move =
      family.read([&](std::string_view text) { return games::family_as_move(text, least_numbers); });
  return move == family.text ? typed : move;
}

/// A family that is just a set means its items, as `{3, 4, 6}` does.
void spread_a_set(rules::Move& family, rules::Rule& rule) {
  if (family.clauses.empty() && !family.is_list && family.results[0].value &&
      family.results[0].value->is(rules::Kind::set)) {
    const rules::Slot slot = rule.slots++;
    family.clauses.push_back({rules::Clause::Kind::loop, family.results[0], {slot}, false, {"p"}});
    family.results[0] = rules::make_variable(slot, "p");
  }
}

games::RuleCountQuestion read_question(Call& call, GameInput& game) {
  games::RuleCountQuestion question{.family = game.rule().starts,
                                    .sums = {.heaps = call.number(game_option::kHeaps).value_or(1),
                                             .is_unordered = call.has(game_option::kUnordered),
                                             .modulus = call.number(game_option::kMod),
                                             .lists = call.has(game_option::kList)}};
  if (call.operands().size() > 1) {
    Source family{Source::Kind::option, call.text_of(say::the_family()), decode_text(call.operands()[1]).text};
    const std::size_t least =
        game.of_heaps ? game.of_heaps->least_numbers : game.rule().head.size() - game.rule().defaults.size();
    family.text = as_move(family, game.rule().constants, least);
    question.family = game.written.read(family, rules::read_family);
    spread_a_set(question.family.front(), game.written.rule);
  }
  if (question.family.empty()) {
    throw InputError(say::no_family());
  }
  if (call.has(game_option::kSum)) {
    if (question.family.back().place.range != question.family.front().place.range) {
      throw InputError(say::sum_of_several_starts());
    }
    question.weight = game.written.expression(call.option_source(game_option::kSum), games::names_in(question.family));
  }
  if (question.sums.heaps > 1 && (question.weight || question.sums.lists)) {
    throw InputError(say::needs_one_heap(question.sums.lists ? game_option::kList.name : game_option::kSum.name));
  }
  return question;
}

/// Returns the same question for the tables of heaps, if they can take it.
std::optional<games::CountQuestion> of_heaps(const GameInput& game, const games::RuleCountQuestion& question) {
  games::CountQuestion found = question.sums;
  const std::optional<games::Family> family =
      game.of_heaps ? games::as_heap_family(*game.of_heaps, game.rule(), question.family) : std::nullopt;
  if (!family) {
    return std::nullopt;
  }
  found.family = *family;
  found.weight = question.weight ? games::as_heap_weight(*family, game.rule(), *question.weight) : nullptr;
  return question.weight && !found.weight ? std::nullopt : std::optional(std::move(found));
}

games::RuleCount count_of(const GameInput& game, games::Play play, const games::RuleCountQuestion& question,
                          games::Resources& resources) {
  const std::optional<games::CountQuestion> simpler = of_heaps(game, question);
  if (!simpler) {
    game.require_rule();
    return games::count_rule_positions(game.rule(), play, question, resources);
  }
  games::RuleCount found{games::count_positions(*game.of_heaps, play, *simpler, resources)};
  for (const games::Position& position : found.count.losing_positions) {
    found.losing_positions.push_back(games::as_values(*game.of_heaps, position));
  }
  if (found.count.draws != 0) {
    found.idle_move = idle_move_of(game, resources, [&](games::Resources& few) {
      return games::count_rule_positions(game.rule(), play, question, few).idle_move;
    });
  }
  return found;
}

Json count_json(const games::RuleCountQuestion& question, const games::RuleCount& found) {
  const games::Count& count = found.count;
  JsonObject answer = {{"total", count.total.get_str()},
                       {"losing", count.losing.get_str()},
                       {"winning", count.winning.get_str()},
                       {"draws", count.draws.get_str()}};
  if (question.weight) {
    answer["sum"] = count.weight.get_str();
  }
  if (question.sums.lists) {
    answer["losing_positions"] =
        json_list(found.losing_positions, [](const std::vector<rules::Value>& heaps) { return to_json(heaps); });
  }
  if (found.idle_move) {
    answer["idle_move"] = true;
  }
  return answer;
}

Message as_read(const rules::Rule& rule, const games::RuleCountQuestion& question, Language language) {
  constexpr std::size_t kMostCharacters = 400;
  std::vector<std::string> moves(question.family.size());
  std::ranges::transform(question.family, moves.begin(),
                         [&](const rules::Move& move) { return text_of(move, rule, language); });
  const std::string family = shortened(join(moves, "; "), kMostCharacters);
  const games::CountQuestion& sums = question.sums;
  const Message modulus = sums.modulus ? say::counted_modulo(abbreviated(*sums.modulus)) : Message();
  if (sums.heaps > 1) {
    return (sums.is_unordered ? say::asks_losing_bags : say::asks_losing_sums)(abbreviated(sums.heaps), family,
                                                                               modulus);
  }
  if (question.weight) {
    return say::asks_losing_weight(family, shortened(text_of(*question.weight, language), kMostCharacters), modulus);
  }
  return say::asks_losing(family, modulus);
}

report::Document count_document(const Call& call, const GameInput& game, const games::RuleCountQuestion& question,
                                const games::RuleCount& found) {
  const games::Count& count = found.count;
  report::Paragraph text{{convention_text(game.rule(), play_of(call))}};
  if (question.sums.modulus) {
    text.lines.push_back(say::modulo(*question.sums.modulus));
  }
  text.lines.insert(text.lines.end(), {say::count_total(count.total), say::count_losing(count.losing),
                                       say::count_winning(count.winning)});
  if (count.draws != 0) {
    text.lines.push_back(say::count_draws(count.draws));
  }
  if (question.weight) {
    text.lines.push_back(say::count_weight(call.option_source(game_option::kSum).text, count.weight));
  }
  report::Document document{{game.question(call, as_read(game.rule(), question, call.language())), text}};
  if (count.period) {
    document.add(report::Paragraph{{period_text(*count.period, play_of(call)), proof_text(*count.period->proof)}});
  }
  if (!found.losing_positions.empty()) {
    report::Paragraph list{{say::losing_positions()}};
    std::ranges::for_each(found.losing_positions,
                          [&](const auto& heaps) { list.lines.push_back(say::item(heaps_text(heaps, false))); });
    document.add(list);
  }
  return document;
}

Reply count_reply(Call& call, GameInput& game) {
  if (game.rule().goal) {
    throw InputError(say::goal_has_no_winner());
  }
  const games::RuleCountQuestion question = read_question(call, game);
  games::Resources resources = read_resources(call);
  const games::RuleCount found =
      within_limits(game, resources, [&] { return count_of(game, play_of(call), question, resources); });
  Reply reply = call.reply([&] { return json_reply(count_json(question, found)); },
                           [&] { return count_document(call, game, question, found); });
  const games::Count& count = found.count;
  reply.figures = {{say::heading_total(), verbatim(count.total)},
                   {say::heading_losing(), verbatim(count.losing)},
                   {say::heading_winning(), verbatim(count.winning)},
                   {say::heading_draws(), verbatim(count.draws)}};
  if (question.weight) {
    reply.figures.emplace_back(say::heading_sum(), verbatim(count.weight));
  }
  warn_of(found.idle_move, game, call, reply);
  if (!game.rule().endings.empty()) {
    std::vector<rules::Value> samples;
    rules::Evaluator(game.rule(), call.budget()).each_start(question.family, [&](const rules::Result& member) {
      samples.push_back(member.heaps[0]);
      return samples.size() < 10;
    });
    warn_of_endings(samples, game, call, reply);
  }
  return reply;
}

}  // namespace

Reply game_count(Call& call) { return for_each_game(call, count_reply); }

}  // namespace jugada::commands
