#include <algorithm>
#include <numeric>

#include "rule_games/searches.hpp"

namespace jugada::games {

BackwardSearch::BackwardSearch(GameGraph& graph, Resources& resources)
    : graph_(graph),
      resources_(resources),
      storage_(resources.budget),
      index_(graph.width(), resources.max_states, resources.budget) {}

/// Expands every state that is known by now.
void BackwardSearch::expand_layer() {
  for (const rules::Id end = index_.size(); verdicts_.size() < end;) {
    rows_.clear();
    const std::optional<Outcome> outcome = graph_.expand(index_[static_cast<rules::Id>(verdicts_.size())], rows_);
    for (std::size_t at = 0; at < rows_.size(); at += graph_.row_width()) {
      storage_.push(edges_, Edge{index_.insert(&rows_[at]), graph_.keeps_turn(&rows_[at])});
    }
    storage_.push(firsts_, std::uint64_t{edges_.size()});
    storage_.push(verdicts_, Verdict{outcome.value_or(Outcome::draw)});
    resources_.states_searched = index_.size();
  }
}

void BackwardSearch::work_backwards() {
  Storage storage(resources_.budget);
  analysed_ = static_cast<rules::Id>(verdicts_.size());
  std::vector<std::uint64_t> starts;
  std::vector<Edge> parents;
  std::vector<std::uint32_t> untried;
  std::vector<rules::Id> queue;
  storage.resize(starts, std::uint64_t{index_.size()} + 1);
  storage.resize(parents, edges_.size());
  storage.resize(untried, analysed_);
  storage.reserve(queue, analysed_);
  std::ranges::for_each(edges_, [&](const Edge& edge) { ++starts[edge.to]; });
  std::partial_sum(starts.begin(), starts.end(), starts.begin());
  for (rules::Id id = 0; id < analysed_; ++id) {
    untried[id] = static_cast<std::uint32_t>(firsts_[id + 1] - firsts_[id]);
    resources_.budget.spend(1 + 4 * untried[id]);
    for (std::uint64_t at = firsts_[id]; at < firsts_[id + 1]; ++at) {
      const Edge& edge = edges_[static_cast<std::size_t>(at)];
      parents[static_cast<std::size_t>(--starts[edge.to])] = {id, edge.keeps_turn};
    }
    if (untried[id] > 0) {
      verdicts_[id] = {};
    } else if (verdicts_[id].outcome != Outcome::draw) {
      queue.push_back(id);
    }
  }
  for (std::size_t next = 0; next < queue.size(); ++next) {
    const Verdict child = verdicts_[queue[next]];
    for (std::uint64_t at = starts[queue[next]]; at < starts[queue[next] + 1]; ++at) {
      const Edge& parent = parents[static_cast<std::size_t>(at)];
      const Outcome seen = parent.keeps_turn ? child.outcome : reversed(child.outcome);
      if (verdicts_[parent.to].outcome == Outcome::draw && (seen == Outcome::win || --untried[parent.to] == 0)) {
        verdicts_[parent.to] = {seen, child.length + 1};
        queue.push_back(parent.to);
      }
    }
  }
}

std::optional<BackwardSearch::Verdict> BackwardSearch::verdict(const Word* state, bool needs_length, bool is_optional) {
  constexpr std::uint64_t kMostOptional = 1'000'000;
  const rules::Id id = index_.insert(state);
  // A length is the true one if every line of play that is shorter has been seen.
  for (std::uint32_t layers = 0;;) {
    const bool is_whole = analysed_ == index_.size();
    if (id < analysed_ &&
        (is_whole || (verdicts_[id].outcome != Outcome::draw && (!needs_length || verdicts_[id].length < layers)))) {
      needed_ = is_optional ? needed_ : index_.size();
      return verdicts_[id];
    }
    const auto is_spent = [&] {
      return is_optional && index_.size() > std::min(needed_ + kMostOptional, resources_.max_states / 4);
    };
    if (is_spent()) {
      return std::nullopt;
    }
    do {
      expand_layer();
      ++layers;
    } while (verdicts_.size() < index_.size() && verdicts_.size() < std::uint64_t{2} * analysed_ && !is_spent());
    work_backwards();
  }
}

std::optional<IdleMove> BackwardSearch::idle_move() {
  for (; analysed_ == index_.size() && searched_for_idle_ < analysed_; ++searched_for_idle_) {
    const rules::Id id = searched_for_idle_;
    if (verdicts_[id].outcome == Outcome::draw && firsts_[id] < firsts_[id + 1]) {
      if (std::optional<IdleMove> found = graph_.idle_move(index_[id])) {
        return found;
      }
    }
  }
  return std::nullopt;
}

}  // namespace jugada::games
