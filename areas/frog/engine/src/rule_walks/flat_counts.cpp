#include "rule_walks/flat_counts.hpp"

#include <algorithm>

#include "rule_walks/backtracking.hpp"

namespace jugada::frog {
namespace {

/// The positions keep their numbers. One that was not expanded has no edges.
struct FlatGraph {
  std::span<const Id> edges(Id id) const { return {ends.data() + firsts[id], ends.data() + firsts[id + 1]}; }
  Id size() const { return static_cast<Id>(is_target.size()); }

  std::vector<std::uint32_t> firsts{0};
  std::vector<Id> ends;  // An edge of weight k is there k times.
  std::vector<std::uint8_t> is_target;
  std::vector<bool> is_met;
  bool is_whole = false;  // No position was left unexpanded for its depth.
};

/// Copies the positions within so many jumps. Returns nothing if they pass `most`, or if some weight is large.
std::optional<FlatGraph> flattened(WalkGraph& graph, std::uint64_t depth, std::size_t most, bool stops_at_first,
                                   Storage& storage) {
  constexpr unsigned kHeaviest = 8;
  FlatGraph flat;
  std::vector<bool> is_expanded;
  std::vector<Id> layer;
  const auto meet = [&](Id id) {
    flat.is_met.resize(graph.size());
    if (id != kNoId && !flat.is_met[id]) {
      flat.is_met[layer.emplace_back(id)] = true;
    }
  };
  std::ranges::for_each(graph.starts(), meet);
  std::size_t edges = 0;
  for (; depth > 0 && !layer.empty(); --depth) {
    is_expanded.resize(graph.size());
    for (const Id id : std::exchange(layer, {})) {
      if (graph.size() > most) {
        return std::nullopt;
      }
      is_expanded[id] = !stops_at_first || !graph.is_target(id);
      for (const WalkGraph::Edge& edge : is_expanded[id] ? graph.edges(id) : std::span<const WalkGraph::Edge>()) {
        meet(edge.to);
        ++edges;
      }
    }
  }
  flat.is_whole = layer.empty();
  flat.is_met.resize(graph.size());
  is_expanded.resize(graph.size());
  storage.reserve(flat.ends, edges);
  storage.reserve(flat.firsts, is_expanded.size() + 1);
  for (Id id = 0; id < is_expanded.size(); ++id) {
    for (const WalkGraph::Edge& edge : is_expanded[id] ? graph.edges(id) : std::span<const WalkGraph::Edge>()) {
      const Int& weight = graph.label(edge).multiplicity;
      if (weight > kHeaviest) {
        return std::nullopt;
      }
      for (auto copies = edge.to == kNoId ? 0 : weight.get_ui(); copies > 0; --copies) {
        storage.push(flat.ends, edge.to);
      }
    }
    flat.firsts.push_back(static_cast<std::uint32_t>(flat.ends.size()));
    flat.is_target.push_back(flat.is_met[id] && graph.is_target(id) ? 1 : 0);
  }
  return flat;
}

class UnrepeatedCounter {
 public:
  /// `keys` numbers the value that each position may not repeat.
  UnrepeatedCounter(const FlatGraph& flat, const std::vector<Id>& keys, std::uint32_t most, bool is_exact,
                    Budget& budget)
      : nodes_(flat.size()),
        is_free_(std::ranges::max(keys) + 1, 1),
        counts_(most + 1),
        is_exact_(is_exact),
        budget_(budget) {
    const std::vector<std::uint32_t> distances = distances_to_targets(flat, most);
    steps_.reserve(flat.ends.size());
    last_keys_.reserve(flat.ends.size());
    for (Id id = 0; id < flat.size(); ++id) {
      const std::size_t steps = steps_.size();
      const std::size_t last_keys = last_keys_.size();
      for (const Id to : flat.edges(id)) {
        steps_.insert(steps_.end(), distances[to] < most ? 1 : 0, {&nodes_[to], keys[to], distances[to]});
        last_keys_.insert(last_keys_.end(), flat.is_target[to], keys[to]);
      }
      nodes_[id] = {std::span(steps_).subspan(steps), std::span(last_keys_).subspan(last_keys)};
    }
  }

  void add_walks_from(Id start, Id key) {
    is_free_[key] = 0;
    extend(nodes_[start], static_cast<std::uint32_t>(counts_.size() - 1));
    is_free_[key] = 1;
  }

  /// They go by the number of jumps that a walk leaves unused.
  std::vector<std::uint64_t>& counts() { return counts_; }

 private:
  struct Node;
  struct Step {
    const Node* to = nullptr;
    Id key = 0;
    std::uint32_t distance = 0;  // No target is nearer to its end than this.
  };
  struct Node {
    std::span<const Step> steps;
    std::span<const Id> last_keys;  // These belong to the steps that land on a target.
  };

  std::vector<std::uint32_t> distances_to_targets(const FlatGraph& flat, std::uint32_t most) {
    std::vector<std::uint32_t> distances(flat.size());
    std::ranges::transform(flat.is_target, distances.begin(),
                           [&](std::uint8_t is_target) { return is_target != 0 ? 0 : most; });
    for (bool has_changed = true; std::exchange(has_changed, false);) {
      budget_.spend(flat.ends.size());
      for (Id id = flat.size(); id-- > 0;) {
        for (const Id to : flat.edges(id)) {
          has_changed = has_changed || distances[to] + 1 < distances[id];
          distances[id] = std::min(distances[id], distances[to] + 1);
        }
      }
    }
    return distances;
  }

  /// Counts the last jump without making it.
  static std::uint32_t landings(const Node& node, const std::uint32_t* is_free) {
    std::uint32_t count = 0;
    for (const Id key : node.last_keys) {
      count += is_free[key];
    }
    return count;
  }

  void extend(const Node& node, std::uint32_t left) {
    std::uint32_t* const is_free = is_free_.data();
    if (!is_exact_ || left == 1) {
      counts_[left - 1] += landings(node, is_free);
    }
    if (left == 2) {
      std::uint64_t count = 0;
      for (const Step& step : node.steps) {
        if (step.distance < 2 && is_free[step.key] != 0) {
          is_free[step.key] = 0;
          count += landings(*step.to, is_free);
          is_free[step.key] = 1;
        }
      }
      counts_[0] += count;
      return;
    }
    budget_.spend(8 * node.steps.size());
    for (const Step& step : left == 1 ? std::span<const Step>() : node.steps) {
      if (step.distance < left && is_free[step.key] != 0) {
        is_free[step.key] = 0;
        extend(*step.to, left - 1);
        is_free[step.key] = 1;
      }
    }
  }

  std::vector<Node> nodes_;
  std::vector<Step> steps_;
  std::vector<Id> last_keys_;
  std::vector<std::uint32_t> is_free_;
  std::vector<std::uint64_t> counts_;
  bool is_exact_;
  Budget& budget_;
};

}  // namespace

std::optional<Int> count_by_sweeps(WalkGraph& graph, const RuleWalk& walk, const WalksQuestion& question,
                                   Budget& budget) {
  Storage storage(budget);
  const bool suits = walk.limit && question.modulus && bit_length(*question.modulus) < 32 && *question.modulus > 1;
  const std::optional<FlatGraph> flat =
      suits ? flattened(graph, most_jumps(walk) / 2, SIZE_MAX, question.stops_at_first, storage) : std::nullopt;
  if (!flat || !flat->is_whole) {
    return std::nullopt;
  }
  const auto modulus = static_cast<std::uint32_t>(question.modulus->get_ui());
  const std::uint32_t may_stop = has_exact_limit(walk) ? 0 : 1;
  // Each holds the walks from a position that have the jumps of the sweeps so far.
  std::vector<std::uint32_t> walks(flat->is_target.begin(), flat->is_target.end());
  std::vector<std::uint32_t> longer;
  storage.resize(longer, walks.size());
  for (Int jumps = *walk.limit->jumps; jumps > 0; --jumps) {
    budget.spend(1 + flat->ends.size() / 4);
    const Id* end = flat->ends.data();
    for (Id id = 0, size = flat->size(); id < size; ++id) {
      std::uint32_t sum = flat->is_target[id] & may_stop;
      for (const Id* const last = flat->ends.data() + flat->firsts[id + 1]; end != last; ++end) {
        sum += walks[*end];
        sum = std::min(sum, sum - modulus);
      }
      longer[id] = sum;
    }
    if (walks == longer) {
      break;
    }
    walks.swap(longer);
  }
  Int total;
  std::ranges::for_each(graph.starts(), [&](Id start) { total += walks[start]; });
  return total;
}

std::optional<std::vector<std::uint64_t>> count_unrepeated(WalkGraph& graph, const RuleWalk& walk, bool stops_at_first,
                                                           std::uint64_t most, Budget& budget) try {
  constexpr std::size_t kMostPositions = 200'000;
  constexpr std::uint64_t kLongestWalk = 1000;  // The count is recursive.
  if (most == 0 || (walk.target && walk.target->uses(rules::kStuck))) {
    return std::nullopt;
  }
  Storage storage(budget);
  const std::optional<FlatGraph> flat =
      flattened(graph, std::min(most, kLongestWalk), std::min<std::size_t>(kMostPositions, walk.most_positions / 2),
                stops_at_first || walk.is_closed, storage);
  if (!flat) {
    return std::nullopt;
  }
  rules::ValueIndex values(budget);
  std::vector<Id> keys(flat->size());
  for (Id id = 0; id < flat->size(); ++id) {
    // A closed walk may land on its start, so that has a key of its own.
    keys[id] =
        flat->is_met[id] && id != graph.home() ? values.insert(graph.value_at(*walk.rule->unrepeated, id)) + 1 : 0;
  }
  const std::uint64_t longest = std::min<std::uint64_t>(most, values.size() + 1);
  if (longest > kLongestWalk) {
    return std::nullopt;
  }
  Reservation memory(budget);
  memory.grow(std::uint64_t{40} * flat->size() + std::uint64_t{20} * flat->ends.size());
  UnrepeatedCounter counter(*flat, keys, static_cast<std::uint32_t>(longest), has_exact_limit(walk), budget);
  for (const Id start : graph.starts()) {
    counter.add_walks_from(start, keys[start]);
    counter.counts().back() += flat->is_target[start];
  }
  std::vector<std::uint64_t> counts(counter.counts().rbegin(), counter.counts().rend());
  while (!counts.empty() && counts.back() == 0) {
    counts.pop_back();
  }
  return counts;
} catch (const rules::RuleError&) {
  return std::nullopt;  // It may be at a position that only a walk with a repeat gets to.
}

}  // namespace jugada::frog
