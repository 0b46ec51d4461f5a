#include "search/endless_search.hpp"

#include <algorithm>

namespace jugada::games {

EndlessSearch::EndlessSearch(Generator& generator, Play play, Resources& resources)
    : generator_(generator), play_(play), resources_(resources), storage_(resources.budget), heaps_(resources.budget) {}

EndlessSearch::Node EndlessSearch::node_of(Words heap) {
  const Node node = heaps_.intern(heap);
  if (node == nodes_.size()) {
    resources_.allow(heaps_.size());
    storage_.push(nodes_, {});
    resources_.states_searched = std::max<std::uint64_t>(resources_.states_searched, nodes_.size());
  }
  return node;
}

void EndlessSearch::settle(Node node, Outcome outcome) {
  nodes_[node].outcome = outcome;
  for (news_.assign(1, node); !news_.empty();) {
    const State& decided = nodes_[news_.back()];
    news_.pop_back();
    for (std::uint32_t edge = decided.last_entering; edge != kNoEdge; edge = edges_[edge].earlier_entering) {
      State& parent = nodes_[edges_[edge].from];
      if (!parent.outcome && (decided.outcome == Outcome::loss || --parent.not_winning == 0)) {
        parent.outcome = decided.outcome == Outcome::loss ? Outcome::win : Outcome::loss;
        storage_.push(news_, edges_[edge].from);
      }
    }
  }
}

void EndlessSearch::expand(Node node) {
  const auto first = static_cast<std::uint32_t>(edges_.size());
  std::uint32_t not_winning = 0;
  bool wins = false;
  heap_.assign(heaps_[node].begin(), heaps_[node].end());
  const Listing listing = generator_.list(heap_, [&](const Batch& options) {
    resources_.budget.spend(16 * options.count);
    for (std::size_t index = 0; index < options.count; ++index) {
      const Node option = node_of(options[index]);
      storage_.push(edges_, {node, option, nodes_[option].last_entering});
      nodes_[option].last_entering = static_cast<std::uint32_t>(edges_.size() - 1);
      not_winning += outcome(option) == Outcome::win ? 0 : 1;
      wins = wins || outcome(option) == Outcome::loss;
    }
    return true;
  });
  State& state = nodes_[node];
  state.is_expanded = true;
  state.overflows = listing == Listing::overflowed;
  state.first_edge = first;
  state.edge_count = static_cast<std::uint32_t>(edges_.size()) - first;
  state.not_winning = not_winning + (state.overflows ? 1 : 0);
  if (wins || state.not_winning == 0) {
    settle(node, wins || (state.edge_count == 0 && play_ == Play::misere) ? Outcome::win : Outcome::loss);
  }
}

void EndlessSearch::enqueue(Node node) {
  if (nodes_[node].walk != walk_) {
    nodes_[node].walk = walk_;
    storage_.push(queue_, node);
  }
}

bool EndlessSearch::explore(std::span<const Node> roots, std::uint64_t effort) {
  ++walk_;
  queue_.clear();
  for (const Node root : roots) {
    enqueue(root);
  }
  const std::uint64_t last_edge = edges_.size() + effort;
  bool has_more = false;
  for (std::size_t at = 0; at < queue_.size();) {
    const Node node = queue_[at++];
    if (!nodes_[node].is_expanded && edges_.size() < last_edge) {
      expand(node);
    }
    has_more = has_more || !nodes_[node].is_expanded;
    if (const State& state = nodes_[node]; !state.outcome) {
      resources_.budget.spend(4 + state.edge_count);
      for (const Edge& edge : std::span(edges_).subspan(state.first_edge, state.edge_count)) {
        enqueue(edge.to);
      }
    }
  }
  return has_more;
}

/// Of the undecided positions just explored, those that lead to nothing unknown through undecided ones are draws.
void EndlessSearch::find_draws() {
  const std::uint64_t explored = walk_++;
  const auto doubt = [&](Node node) {
    if (nodes_[node].walk == explored && !outcome(node)) {
      nodes_[node].walk = walk_;
      storage_.push(news_, node);
    }
  };
  news_.clear();
  for (const Node node : queue_) {
    if (!nodes_[node].is_expanded || nodes_[node].overflows) {
      doubt(node);
    }
  }
  while (!news_.empty()) {
    const Node node = news_.back();
    news_.pop_back();
    for (std::uint32_t edge = nodes_[node].last_entering; edge != kNoEdge; edge = edges_[edge].earlier_entering) {
      resources_.budget.spend();
      doubt(edges_[edge].from);
    }
  }
  for (const Node node : queue_) {
    if (nodes_[node].walk == explored && !outcome(node)) {
      nodes_[node].outcome = Outcome::draw;
    }
  }
}

void EndlessSearch::decide(std::span<const Node> roots, std::uint64_t effort) {
  const std::uint64_t start = edges_.size();
  const auto is_decided = [this](Node root) { return outcome(root).has_value(); };
  // Each round starts again from the roots, and so forgets the positions that only decided ones lead to.
  bool has_more = true;
  while (has_more && edges_.size() - start < effort && !std::ranges::all_of(roots, is_decided)) {
    has_more = explore(roots, (edges_.size() - start) / 2 + 16);
    find_draws();
  }
}

std::vector<std::uint32_t> EndlessSearch::known_lengths() const {
  std::vector<std::uint32_t> lengths(nodes_.size(), kNever);
  std::vector<std::uint32_t> waiting(nodes_.size());
  std::vector<Node> order;
  for (Node node = 0; node < nodes_.size(); ++node) {
    waiting[node] = nodes_[node].edge_count;
    if (outcome(node) && waiting[node] == 0) {
      lengths[node] = 0;
      order.push_back(node);
    }
  }
  for (std::size_t at = 0; at < order.size(); ++at) {
    const State& state = nodes_[order[at]];
    for (std::uint32_t edge = state.last_entering; edge != kNoEdge; edge = edges_[edge].earlier_entering) {
      const Node parent = edges_[edge].from;
      const bool is_decisive =
          state.outcome == Outcome::loss || (outcome(parent) == Outcome::loss && --waiting[parent] == 0);
      if (lengths[parent] == kNever && is_decisive) {
        lengths[parent] = lengths[order[at]] + 1;
        order.push_back(parent);
      }
    }
  }
  return lengths;
}

std::vector<std::uint32_t> EndlessSearch::lengths_from(Node root) {
  constexpr std::uint64_t kEffort = 1 << 21;
  // A shorter win than the one known stays within that many moves of the root.
  const std::uint32_t known = known_lengths()[root];
  const std::uint64_t last_edge = edges_.size() + std::min(kEffort, (resources_.max_states - nodes_.size()) / 4);
  ++walk_;
  queue_.clear();
  enqueue(root);
  for (std::size_t at = 0, depth = 0, level_end = 1;
       at < queue_.size() && depth <= known && edges_.size() < last_edge;) {
    const Node node = queue_[at++];
    if (!nodes_[node].is_expanded) {
      expand(node);
    }
    for (const Edge& edge : std::span(edges_).subspan(nodes_[node].first_edge, nodes_[node].edge_count)) {
      enqueue(edge.to);
    }
    if (at == level_end) {
      ++depth;
      level_end = queue_.size();
    }
  }
  return known_lengths();
}

}  // namespace jugada::games
