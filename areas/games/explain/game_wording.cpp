#include "game_wording.hpp"

#include "bit_columns.hpp"
#include "jugada/core/text.hpp"
#include "jugada/messages/core.hpp"
#include "jugada/messages/game_command.hpp"

namespace jugada::commands {

namespace say = messages::game_command;

Message position_text(const games::Rules& rules, const games::Position& position, bool is_brief) {
  constexpr std::size_t kMostCharacters = 200;
  std::vector<std::string> heaps;
  for (const games::Heap& heap : position) {
    std::vector<std::string> numbers;
    for (const Int& number : heap) {
      numbers.push_back(is_brief ? abbreviated(number) : number.get_str());
    }
    heaps.push_back(rules.has_tuples() ? "(" + join(numbers, ", ") + ")" : numbers.front());
  }
  const std::string text = heaps.size() == 1 ? heaps.front() : "[" + join(heaps, ", ") + "]";
  return heaps.empty() ? say::nothing() : verbatim(is_brief ? shortened(text, kMostCharacters) : text);
}

Message move_text(const games::Rules& rules, const games::Position& position, const games::Move& move, bool is_brief) {
  const Message from = position_text(rules, {position[move.heap]});
  const Message to = position_text(rules, move.to, is_brief);
  return position.size() == 1 ? say::move_of_only_heap(from, to) : say::move_of_heap(move.heap + 1, from, to);
}

report::Paragraph question_text(std::string_view rules, games::Play play, const Message& asked) {
  constexpr std::size_t kMostCharacters = 600;
  const std::string text = shortened(rules, kMostCharacters);
  return {{messages::core::question((play == games::Play::misere ? say::in_misere_game : say::in_game)(text, asked))}};
}

Message heaps_text(std::span<const rules::Value> heaps, bool is_brief) {
  const auto in = [&](Language language) {
    constexpr std::size_t kMostCharacters = 200;
    std::vector<std::string> parts(heaps.size());
    std::ranges::transform(heaps, parts.begin(), [&](const rules::Value& heap) { return text_of(heap, language); });
    const std::string text = parts.size() == 1 ? parts.front() : "[" + join(parts, ", ") + "]";
    return is_brief ? shortened(text, kMostCharacters) : text;
  };
  return heaps.empty() ? say::nothing() : in_each_language(in(Language::es), in(Language::en));
}

namespace {

/// A move on a set is shorter to tell by what it takes and adds.
std::optional<Message> change_text(const rules::Value& from, const std::vector<rules::Value>& to) {
  if (to.size() != 1 || !from.is(rules::Kind::set) || !to[0].is(rules::Kind::set) || from == to[0]) {
    return std::nullopt;
  }
  const auto difference = [](const rules::Value& a, const rules::Value& b) {
    std::vector<rules::Value> items;
    std::ranges::set_difference(a.items(), b.items(), std::back_inserter(items));
    return items.empty() ? Message() : heaps_text(std::array{rules::Value::set(std::move(items))}, false);
  };
  const Message taken = difference(from, to[0]);
  const Message added = difference(to[0], from);
  return taken.empty() ? say::move_adds(added) : added.empty() ? say::move_takes(taken) : say::move_swaps(taken, added);
}

}  // namespace

Message move_text(const games::Situation& situation, const games::RuleMove& move) {
  const Message to = heaps_text(move.to, false);
  const Message left = situation.heaps.size() == 1
                           ? change_text(situation.heaps[0], move.to).value_or(say::move_to(to))
                           : say::move_of_heap(move.heap + 1, brief(situation.heaps[move.heap]), to);
  const Message scored = move.gain.sign() == 0 ? left : say::and_scores(left, brief(move.gain));
  return move.written->goes_again ? say::and_again(scored) : scored;
}

Message player_text(const rules::Rule& rule, int player) {
  return !rule.players.empty()           ? verbatim(shortened(rule.players[static_cast<std::size_t>(player)]))
         : player == rules::kFirstPlayer ? say::first_player()
                                         : say::second_player();
}

Message convention_text(games::Play play) {
  return play == games::Play::misere ? say::misere_play() : say::normal_play();
}

Message convention_text(const rules::Rule& rule, games::Play play) {
  return rule.goal                     ? say::goal_decides()
         : games::has_scores(rule)     ? say::scores_decide()
         : rule.endings.empty()        ? convention_text(play)
         : play == games::Play::misere ? say::else_misere()
                                       : say::else_normal();
}

Message period_text(const games::Period& period, games::Play play) {
  if (play == games::Play::misere) {
    return say::outcomes_repeat(period.period, period.preperiod);
  }
  return period.saltus == 0 ? say::values_repeat(period.period, period.preperiod)
                            : say::values_climb(period.period, period.saltus, period.preperiod);
}

Message proof_text(const games::Proof& proof) {
  switch (proof.theorem) {
    case games::Theorem::guy_smith: return say::by_guy_smith(proof.checked_to);
    case games::Theorem::finite_window: return say::by_finite_window(proof.checked_to);
    case games::Theorem::sparse_window: return say::by_sparse_window(proof.checked_to);
    default: return say::by_formula();
  }
}

}  // namespace jugada::commands
