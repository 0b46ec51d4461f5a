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

report::Paragraph question_text(const games::Rules& rules, games::Play play, Language language, const Message& asked) {
  constexpr std::size_t kMostCharacters = 600;
  const std::string text = shortened(games::rules_text(rules, language), kMostCharacters);
  return {{messages::core::question((play == games::Play::misere ? say::in_misere_game : say::in_game)(text, asked))}};
}

Message convention_text(games::Play play) {
  return play == games::Play::misere ? say::misere_play() : say::normal_play();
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
