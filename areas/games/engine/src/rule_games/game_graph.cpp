#include "rule_games/game_graph.hpp"

#include <algorithm>
#include <array>

#include "jugada/messages/rules.hpp"

namespace jugada::games {

Outcome outcome_of(const rules::EndCondition& ending, int player, bool moves_again) {
  using Result = rules::EndCondition::Result;
  const Outcome named = ending.result == Result::win    ? Outcome::win
                        : ending.result == Result::loss ? Outcome::loss
                                                        : Outcome::draw;
  return (ending.player == rules::kEitherPlayer ? moves_again : ending.player == player) ? named : reversed(named);
}

GameGraph::GameGraph(rules::Space& space, Play play, bool has_lists, Resources& resources)
    : space_(space),
      rule_(space.rule()),
      play_(play),
      has_lists_(has_lists),
      has_again_(std::ranges::any_of(rule_.moves, &rules::Move::goes_again)),
      width_(has_lists ? 1 : space.width() + (rule_.unrepeated ? 1 : 0)),
      first_to_ask_stuck_(
          std::ranges::find_if(rule_.endings,
                               [](const rules::EndCondition& ending) { return ending.test.uses(rules::kStuck); }) -
          rule_.endings.begin()),
      budget_(resources.budget),
      storage_(budget_),
      heaps_(space.width(), resources.max_states, budget_),
      cells_(2, Resources::kMostStates, budget_),
      keys_(budget_) {}

Word GameGraph::list_of(const std::vector<Word>& items) {
  Word list = 0;
  budget_.spend(4 * items.size());
  std::for_each(items.rbegin(), items.rend(), [&](Word item) {
    list = Word{cells_.insert(std::array{item, list}.data())} + 1;
  });
  return list;
}

std::vector<Word> GameGraph::items_of(Word list) const {
  std::vector<Word> items;
  for (; list != 0; list = cells_[static_cast<rules::Id>(list - 1)][1]) {
    items.push_back(cells_[static_cast<rules::Id>(list - 1)][0]);
  }
  return items;
}

Word GameGraph::heap_number(const Word* heap) { return heaps_.insert(heap); }

std::optional<Word> GameGraph::history_with(Word history, rules::Id key) {
  constexpr rules::Id kBits = 62;
  std::vector<Word> masks = items_of(history);
  masks.resize(std::max<std::size_t>(masks.size(), key / kBits + 1));
  const Word bit = Word{1} << key % kBits;
  if ((masks[key / kBits] & bit) != 0) {
    return std::nullopt;
  }
  masks[key / kBits] |= bit;
  return list_of(masks);
}

std::optional<Word> GameGraph::history_with(Word history, const Word* heap) {
  const rules::Id number = heaps_.insert(heap);
  if (number == key_of_heap_.size()) {
    storage_.push(key_of_heap_, keys_.insert(space_.value_of(*rule_.unrepeated, heap)));
  }
  return history_with(history, key_of_heap_[number]);
}

/// A bit that cannot matter is left at 0, so that equal situations are equal states.
Word GameGraph::turn_after(Word turn, std::size_t move) const {
  const bool goes_again = has_again_ && rule_.moves[move].goes_again;
  return (rule_.players.empty() ? 0 : (turn & 1) ^ (goes_again ? 0 : 1)) |
         (goes_again && !rule_.endings.empty() ? 2 : 0);
}

std::vector<Word> GameGraph::pack(const Situation& situation) {
  std::vector<Word> state;
  if (has_lists_) {
    std::ranges::for_each(situation.heaps,
                          [&](const rules::Value& heap) { state.push_back(heap_number(space_.pack(heap).data())); });
    std::ranges::sort(state);
    state = {4 * list_of(state)};
  } else {
    state = space_.pack(situation.heaps.front());
    state.resize(width_);
    std::ranges::for_each(situation.seen, [&](const rules::Value& key) {
      state.back() = history_with(state.back(), keys_.insert(key)).value();
    });
  }
  state[0] |=
      (rule_.players.empty() ? 0 : situation.player) | (situation.moves_again && !rule_.endings.empty() ? 2 : 0);
  return state;
}

void GameGraph::add_moves_of_one(const Word* state, std::vector<Word>& rows) {
  const rules::Moves moves = space_.moves(state, static_cast<int>(state[0] & 1));
  const std::size_t heap_width = space_.width();
  std::size_t end = rows.size();
  rows.resize(end + moves.size() * row_width());
  for (std::size_t index = 0; index < moves.size(); ++index) {
    Word* const row = &rows[end];
    const Word* const heap = moves.position(index);
    if (rule_.unrepeated) {
      const std::optional<Word> history = history_with(state[heap_width], heap);
      if (!history) {
        continue;
      }
      row[heap_width] = *history;
    }
    row[0] = heap[0] | turn_after(state[0], moves.move(index));
    for (std::size_t at = 1; at < heap_width; ++at) {
      row[at] = heap[at];
    }
    row[width_ + kGain] = moves.cost(index);
    row[width_ + kMove] = static_cast<Word>(moves.move(index));
    end += row_width();
  }
  rows.resize(end);
}

void GameGraph::add_moves_of_list(const Word* state, std::vector<Word>& rows) {
  const std::vector<Word> heaps = items_of(state[0] / 4);
  std::vector<Word> left;
  for (std::size_t at = 0; at < heaps.size(); ++at) {
    if (at > 0 && heaps[at] == heaps[at - 1]) {
      continue;
    }
    const rules::Moves moves = space_.moves(heaps_[static_cast<rules::Id>(heaps[at])], static_cast<int>(state[0] & 1));
    for (std::size_t index = 0; index < moves.size(); ++index) {
      if (index == 0 || !moves.goes_on(index - 1)) {
        left = heaps;
        left.erase(left.begin() + static_cast<std::ptrdiff_t>(at));
      }
      if (!moves.leaves_no_heap(index)) {
        const Word number = heap_number(moves.position(index));
        left.insert(std::ranges::upper_bound(left, number), number);
      }
      if (!moves.goes_on(index)) {
        const std::size_t move = moves.move(index);
        rows.insert(rows.end(),
                    {4 * list_of(left) + turn_after(state[0], move), moves.cost(index), static_cast<Word>(move), 0});
      }
    }
  }
}

std::optional<Outcome> GameGraph::ending(const Word* state, std::size_t from, std::size_t to, bool is_stuck) {
  for (std::size_t index = from; index < to; ++index) {
    if (space_.holds(rule_.endings[index].test, state, is_stuck)) {
      return outcome_of(rule_.endings[index], static_cast<int>(state[0] & 1), (state[0] & 2) != 0);
    }
  }
  return std::nullopt;
}

std::optional<Outcome> GameGraph::expand(const Word* state, std::vector<Word>& rows) {
  if (const std::optional<Outcome> outcome = ending(state, 0, first_to_ask_stuck_, false)) {
    return outcome;
  }
  const std::size_t before = rows.size();
  has_lists_ ? add_moves_of_list(state, rows) : add_moves_of_one(state, rows);
  const bool is_stuck = rows.size() == before;
  if (const std::optional<Outcome> outcome = ending(state, first_to_ask_stuck_, rule_.endings.size(), is_stuck)) {
    rows.resize(before);
    return outcome;
  }
  return !is_stuck ? std::nullopt : std::optional(play_ == Play::misere ? Outcome::win : Outcome::loss);
}

rules::Value GameGraph::final_score(const Word* state) {
  if (!rule_.goal) {
    return rules::Value(0);
  }
  const rules::Value value = space_.value_of(*rule_.goal, state);
  if (!value.is(rules::Kind::number)) {
    throw rules::RuleError(
        messages::rules::needs_number(brief(value)) + messages::rules::at_position(brief(space_.unpack(state))),
        rule_.goal->place);
  }
  return ((state[0] & 1) == 0) == rule_.first_player_maximizes ? value : rules::Value::number(-value.exact());
}

std::optional<IdleMove> GameGraph::idle_move(const Word* state) {
  for (const Word number : has_lists_ ? items_of(state[0] / 4) : std::vector<Word>{0}) {
    const Word* const words = has_lists_ ? heaps_[static_cast<rules::Id>(number)] : state;
    std::vector<Word> heap(words, words + space_.width());
    heap[0] &= ~rules::Space::kFreeBits;
    const rules::Moves moves = space_.moves(heap.data(), static_cast<int>(state[0] & 1));
    for (std::size_t index = 0; index < moves.size(); ++index) {
      const rules::Move& written = rule_.moves[moves.move(index)];
      const bool is_one_heap =
          !moves.goes_on(index) && !moves.leaves_no_heap(index) && (index == 0 || !moves.goes_on(index - 1));
      if (!written.is_pass && is_one_heap && std::equal(heap.begin(), heap.end(), moves.position(index))) {
        return IdleMove{space_.unpack(heap.data()), &written};
      }
    }
  }
  return std::nullopt;
}

}  // namespace jugada::games
