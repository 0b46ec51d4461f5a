#include <algorithm>

#include "rule_games/searches.hpp"

namespace jugada::games {

ForwardSearch::ForwardSearch(GameGraph& graph, Resources& resources)
    : graph_(graph),
      resources_(resources),
      storage_(resources.budget),
      index_(graph.width(), resources.max_states, resources.budget),
      memory_(resources.budget) {}

void ForwardSearch::sort_rows(std::size_t first) {
  constexpr unsigned kPlaceBits = 32;
  const std::size_t width = graph_.row_width();
  order_.clear();
  for (std::size_t at = first; at < rows_.size(); at += width) {
    index_.prefetch(index_.hash_of(&rows_[at]));
    order_.push_back(static_cast<std::uint64_t>(graph_.replies(&rows_[at])) << kPlaceBits | (at - first));
  }
  if (std::ranges::is_sorted(order_)) {
    return;
  }
  std::ranges::sort(order_);
  sorted_.assign(rows_.begin() + static_cast<std::ptrdiff_t>(first), rows_.end());
  for (const std::uint64_t entry : order_) {
    const Word* const row = &sorted_[static_cast<std::uint32_t>(entry)];
    for (std::size_t column = 0; column < width; ++column) {
      rows_[first++] = row[column];
    }
  }
}

std::optional<ForwardSearch::Mark> ForwardSearch::enter(const Word* state) {
  const rules::Id id = index_.insert(state);
  if (id < marks_.size()) {
    has_met_a_cycle_ = has_met_a_cycle_ || marks_[id] == Mark::open;
    return marks_[id];
  }
  storage_.push(marks_, Mark::open);
  resources_.states_searched = marks_.size();
  const std::size_t first = rows_.size();
  if (const std::optional<Outcome> outcome = graph_.expand(index_[id], rows_)) {
    return marks_[id] = static_cast<Mark>(*outcome);
  }
  if (rows_.capacity() > most_rows_) {
    memory_.grow(sizeof(Word) * (rows_.capacity() - most_rows_));
    most_rows_ = rows_.capacity();
  }
  if (rows_.size() > first + graph_.row_width()) {
    sort_rows(first);
  }
  frames_.push_back({id, first, first});
  return std::nullopt;
}

std::optional<Outcome> ForwardSearch::outcome(const Word* state) {
  constexpr std::size_t kDeepest = 5000;
  std::optional<Mark> found = is_too_deep_ ? Mark::open : enter(state);
  while (!frames_.empty()) {
    Frame& frame = frames_.back();
    if (found) {
      const Mark seen = found == Mark::open
                            ? Mark::open
                            : static_cast<Mark>(graph_.seen_by_mover(&rows_[frame.next], static_cast<Outcome>(*found)));
      frame.best = seen == Mark::win ? seen : std::max(frame.best, seen);
      frame.next += graph_.row_width();
    }
    if (frame.best == Mark::win || frame.next == rows_.size()) {
      found = marks_[frame.id] = frame.best;
      rows_.resize(frame.first);
      frames_.pop_back();
    } else if (frames_.size() == kDeepest) {
      is_too_deep_ = true;
      frames_.clear();
      return std::nullopt;
    } else {
      found = enter(&rows_[frame.next]);
    }
  }
  return found == Mark::open ? std::nullopt : std::optional(static_cast<Outcome>(*found));
}

}  // namespace jugada::games
