#include <algorithm>
#include <span>
#include <utility>

#include "game_wording.hpp"
#include "jugada/core/overloaded.hpp"
#include "jugada/messages/game_solutions.hpp"
#include "term_wording.hpp"
#include "written_argument.hpp"

namespace jugada::commands {
namespace {

namespace write = messages::game_solutions;
using patterns::Pattern;
using patterns::Term;

/// Returns the heap without its turn.
Message heap_without_turn(const Pattern& pattern, std::vector<Term> heap) {
  heap.resize(pattern.heaps.width() - (pattern.heaps.has_turn ? 1 : 0));
  return TermWording{pattern.heaps.names}.heap(heap);
}

Message measure_name(const Pattern& pattern, const Term& form) {
  Term total = 0;
  std::ranges::for_each(pattern.heaps.variables, [&](const Term& x) { total = total + x; });
  const Message written = TermWording{pattern.heaps.names}.number(form);
  return form == total && pattern.heaps.width() > 1 ? write::the_total(written) : written;
}

WrittenArgument write_parity(const Pattern& pattern) {
  const bool has_two = pattern.heaps.width() == 2;
  WrittenArgument text{.plan = has_two ? write::leave_both_even() : write::leave_all_even()};
  text.body.say(write::parity_argument() + write::you_lower_the_total() + write::you_can_always_reply());
  return text;
}

/// Returns a move with its loops, as in "(a, k), with k from 0 to b - 1".
Message move_with_loops(const TermWording& wording, const patterns::Move& move) {
  std::vector<Message> loops;
  loops.reserve(move.loops.size());
  for (const patterns::Loop& loop : move.loops) {
    loops.push_back(write::loop_from_to(formula(loop.name), wording.number(loop.low), wording.number(loop.high)));
  }
  return loops.empty() ? wording.heap(move.result) : write::with_loops(wording.heap(move.result), all_of(loops));
}

TermWording wording_in(const patterns::Model& model, const patterns::Move& move) {
  TermWording wording{model.names};
  std::ranges::for_each(move.loops, [&](const patterns::Loop& loop) { wording.names.push_back(loop.name); });
  return wording;
}

WrittenArgument write_balance(const patterns::ByBalance& facts, const Pattern& pattern, const rules::Rule& rule) {
  const patterns::Model& model = *pattern.model;
  const TermWording plain{model.names};
  const Message balance = plain.clause(pattern.losing);
  const Message form = plain.number(facts.form);
  const Message value = plain.number(facts.value);
  WrittenArgument text{.plan = write::leave_balanced(balance)};
  report::Paragraph breaks{{write::every_move_breaks(balance, form, value)}};
  for (const auto& [index, left, side] : facts.changes) {
    const TermWording wording = wording_in(model, model.moves[index]);
    const Message move = move_with_loops(wording, model.moves[index]);
    breaks.lines.push_back(side == 0            ? write::move_is_impossible(move)
                           : left.is_constant() ? write::move_makes_it(move, wording.number(left))
                                                : (side > 0 ? write::move_makes_it_more : write::move_makes_it_less)(
                                                      move, wording.number(left), value));
  }
  const Message domain = domain_clause(pattern, rule);
  report::Paragraph restores{{domain.empty() ? write::you_restore_it() : write::you_restore_it_within(domain)}};
  for (const auto& [side, reply] : facts.replies) {
    const patterns::Move& move = model.moves[reply.move];
    std::vector<Message> choices;
    for (std::size_t at = 0; at < reply.choices.size(); ++at) {
      const patterns::Loop& loop = move.loops[at];
      const TermWording wording = wording_in(model, move);
      choices.push_back(write::choice_between(loop.name, plain.number(reply.choices[at]), wording.number(loop.low),
                                              wording.number(loop.high)));
    }
    const Message when = plain.clause(below(0, side * (facts.form - facts.value)));
    restores.lines.push_back(choices.empty()
                                 ? write::if_leave(when, plain.heap(reply.to))
                                 : write::if_leave_by(when, plain.heap(reply.to),
                                                      wording_in(model, move).heap(move.result), all_of(choices)));
  }
  text.body = {{breaks, restores, report::Paragraph{{ending_of(pattern) + write::you_can_always_reply()}}}};
  return text;
}

WrittenArgument write_reach(const patterns::ByReach& facts, const Pattern& pattern) {
  const TermWording wording{pattern.heaps.names};
  const Term& n = pattern.heaps.variables[0];
  std::vector<std::string> list(facts.losing.size());
  std::ranges::transform(facts.losing, list.begin(), digits_of);
  WrittenArgument text{.plan = write::leave_one_of(join(list, ", "))};
  text.body.say(write::reach_is(wording.number(n), wording.number(n + 1), wording.number(facts.reach), list.back()));
  report::Table table{
      .header = {write::of_the_list(), write::reaches_up_to(), write::next_of_the_list(), write::one_more_reaches()}};
  for (std::size_t at = 0; at + 1 < list.size(); ++at) {
    const FastInt& heap = facts.losing[at];
    const bool has_gap = heap + 1 < facts.losing[at + 1];
    table.rows.push_back({verbatim(list[at]), verbatim(digits_of(value_at(facts.reach, {heap}))),
                          verbatim(list[at + 1]),
                          verbatim(has_gap ? digits_of(value_at(facts.reach, {heap + 1})) : "–")});
  }
  text.body.add(table);
  text.body.say(write::reach_argument(list.back()));
  return text;
}

WrittenArgument write_bare_strategy(const Pattern& pattern, const rules::Rule& rule) {
  WrittenArgument text{.plan = write::leave_fatal_where(losing_clause(pattern, rule)), .is_proof = false};
  const Message domain = domain_clause(pattern, rule);
  text.body.say(
      write::checked_by_computer(domain.empty() ? write::for_every_heap() : write::for_every_heap_with(domain)));
  text.body.add(replies_of(pattern, rule));
  return text;
}

}  // namespace

Message Opening::sentence(const WrittenArgument& argument) const {
  const Message how = argument.first_move.empty() ? argument.plan
                      : argument.plan.empty()     ? argument.first_move
                                                  : write::and_then(argument.first_move, argument.plan);
  const bool mover_wins = outcome == games::Outcome::win;
  if (outcome == games::Outcome::draw) {
    return write::nobody_wins();
  }
  if (how.empty()) {
    return !is_your_turn ? write::wins(winner) : mover_wins ? write::you_win() : write::you_lose();
  }
  return !is_your_turn ? write::wins_by(winner, how) : mover_wins ? write::you_win_by(how) : write::you_lose_by(how);
}

Opening opening_for(const rules::Rule& rule, games::Outcome outcome, bool is_your_turn) {
  const bool mover_wins = outcome == games::Outcome::win;
  const Message unnamed = mover_wins ? write::who_starts() : write::who_goes_second();
  return {outcome, rule.players.empty() ? unnamed : player_text(rule, mover_wins ? 0 : 1), is_your_turn};
}

report::Explanation explanation_of(const Message& answer, const WrittenArgument& argument) {
  report::Document text;
  text.say(answer);
  text.append(argument.body);
  return argument.is_proof ? report::Explanation::proof(std::move(text)) : report::Explanation::computation(text);
}

Message ending_of(const Pattern& pattern) {
  const auto& [value, form, fall] = pattern.measure;
  const bool rises =
      std::ranges::all_of(patterns::as_sum(form).factors, [](const FastInt& factor) { return factor < 0; });
  const Message name = measure_name(pattern, rises ? 0 - form : form);
  const Message how = fall == patterns::Measure::Fall::each_move
                          ? (rises ? write::always_rises : write::always_falls)(name)
                          : (rises ? write::you_raise : write::you_lower)(name);
  if (value == form) {
    return write::so_play_ends(how);
  }
  const FastInt bound = patterns::as_sum(value.is(patterns::Kind::maximum) ? value[0] : value).number;
  return rises ? write::ends_from(how, digits_of(bound)) : write::ends_up_to(how, digits_of(-bound));
}

Message domain_clause(const Pattern& pattern, const rules::Rule& rule) {
  std::vector<Term> free;
  Term inside = patterns::truth(true);
  for (const Term& x : std::span(pattern.heaps.variables).first(rule.head.size())) {
    free.push_back(
        patterns::variable(free.size(), rule.allows_negatives ? patterns::Range() : patterns::Range{0, std::nullopt}));
    inside = inside && within(free.back(), x->bounds);
  }
  inside = inside && substituted(pattern.model->domain, free);
  return inside.is_true() ? Message() : TermWording{pattern.heaps.names}.clause(inside);
}

Message losing_clause(const Pattern& pattern, const rules::Rule& rule) {
  const TermWording wording{pattern.heaps.names};
  if (!pattern.heaps.has_turn) {
    return wording.clause(pattern.losing);
  }
  std::vector<Message> turns;
  for (const int player : {0, 1}) {
    if (const Term own = simplified(pattern.on_turn(pattern.losing, player)); !own.is_false()) {
      turns.push_back(own.is_true() ? write::is_turn_of(player_text(rule, player))
                                    : write::is_turn_of_and(player_text(rule, player), wording.clause(own)));
    }
  }
  return turns.empty() ? write::never() : joined_by(turns, write::or_on_the_other_turn);
}

report::Paragraph replies_of(const Pattern& pattern, const rules::Rule& rule) {
  const TermWording wording{pattern.heaps.names};
  report::Paragraph text;
  for (int player = 0; player < (pattern.heaps.has_turn ? 2 : 1); ++player) {
    const std::vector<patterns::Reply> replies = pattern.replies_on_turn(player);
    if (!replies.empty()) {
      text.lines.push_back(pattern.heaps.has_turn ? write::replies_of_player(player_text(rule, player))
                                                  : write::replies_are());
    }
    for (const patterns::Reply& reply : replies) {
      const Message to = wording.heap(reply.to);
      text.lines.push_back(!reply.when.is_true() ? write::if_leave(wording.clause(reply.when), to)
                           : replies.size() > 1  ? write::else_leave(to)
                                                 : write::just_leave(to));
    }
  }
  return text;
}

WrittenArgument write_pattern(const Pattern& pattern, const std::optional<patterns::HeapArgument>& argument,
                              const std::optional<FirstMove>& start, const rules::Rule& rule, Budget& budget) {
  const auto worded =
      Overloaded{[&](const patterns::ByRemainders& facts) { return write_remainders(facts, start); },
                 [&](const patterns::Chain& chain) { return write_chain(chain, *pattern.model, start, budget); },
                 [&](const patterns::ByReach& facts) { return write_reach(facts, pattern); },
                 [&](const patterns::ByParity& /*facts*/) { return write_parity(pattern); },
                 [&](const patterns::ByBalance& facts) { return write_balance(facts, pattern, rule); },
                 [&](const patterns::ByCases& facts) { return write_cases(facts, pattern, start, rule); }};
  WrittenArgument text = argument ? std::visit(worded, *argument) : write_bare_strategy(pattern, rule);
  if (start && text.first_move.empty()) {
    const auto heap_text = [&](const patterns::Point& heap) {
      return heap_without_turn(pattern, patterns::as_terms(heap));
    };
    if (start->leaves) {
      text.first_move = write::go_from_to(heap_text(start->heap), heap_text(*start->leaves));
    } else if ((!argument || !std::holds_alternative<patterns::ByRemainders>(*argument)) &&
               !pattern.on_turn(pattern.losing, 0).is_true()) {
      text.plan = write::as_the_start(text.plan, heap_text(start->heap));
    }
  }
  return text;
}

}  // namespace jugada::commands
