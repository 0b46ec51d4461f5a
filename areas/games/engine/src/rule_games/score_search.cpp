#include <algorithm>

#include "jugada/messages/games.hpp"
#include "rule_games/searches.hpp"

namespace jugada::games {

ScoreSearch::ScoreSearch(GameGraph& graph, Resources& resources)
    : graph_(graph),
      resources_(resources),
      storage_(resources.budget),
      index_(graph.width(), resources.max_states, resources.budget),
      large_(resources.budget) {}

rules::Value ScoreSearch::score(const Word* state) {
  using rules::Value;
  constexpr Word kFirstLarge = rules::Moves::kFirstIndirect;
  constexpr Word kOpen = kLargestWord;
  struct Frame {
    rules::Id id = 0;
    std::size_t first = 0;  // These two are places in `rows`.
    std::size_t next = 0;
    Value best;
  };
  Storage storage(resources_.budget);
  std::vector<Frame> frames;
  std::vector<Word> rows;
  const auto store = [&](rules::Id id, const Value& value) {
    scores_[id] = value.is_word() && value.word() < kFirstLarge ? value.word() : kFirstLarge + large_.insert(value);
    return value;
  };
  // It gives `none` if it has pushed a frame.
  const auto enter = [&](const Word* words) {
    const rules::Id id = index_.insert(words);
    if (id < scores_.size()) {
      if (scores_[id] == kOpen) {
        throw LimitReached(Limit::unsupported, messages::games::scores_with_a_cycle());
      }
      return scores_[id] < kFirstLarge ? Value(scores_[id]) : large_[static_cast<rules::Id>(scores_[id] - kFirstLarge)];
    }
    storage_.push(scores_, kOpen);
    resources_.states_searched = scores_.size();
    const std::size_t first = rows.size();
    storage.reserve(rows, first + 1024);
    if (graph_.expand(index_[id], rows)) {
      return store(id, graph_.final_score(index_[id]));
    }
    for (std::size_t at = first; at < rows.size(); at += graph_.row_width()) {
      index_.prefetch(index_.hash_of(&rows[at]));
    }
    storage.push(frames, Frame{id, first, first});
    return Value();
  };
  Value found = enter(state);
  while (!frames.empty()) {
    Frame& frame = frames.back();
    if (found.is(rules::Kind::number)) {
      const Value gain = graph_.gain(&rows[frame.next]);
      const int sign = graph_.keeps_turn(&rows[frame.next]) ? 1 : -1;
      Word sum = 0;
      const bool is_small = gain.is_word() && found.is_word() && checked_add(gain.word(), sign * found.word(), sum);
      frame.best = std::max(frame.best, is_small ? Value(sum) : Value::number(gain.exact() + sign * found.exact()));
      frame.next += graph_.row_width();
    }
    if (frame.next == rows.size()) {
      found = store(frame.id, frame.best);
      rows.resize(frame.first);
      frames.pop_back();
    } else {
      found = enter(&rows[frame.next]);
    }
  }
  return found;
}

}  // namespace jugada::games
