/// Finds the arguments that list positions.

#include <algorithm>
#include <map>
#include <set>
#include <utility>

#include "walk_proofs/finders.hpp"

namespace jugada::frog::walk_proof {
namespace {

constexpr std::size_t kMostListedRows = 24;
constexpr std::size_t kMostInLayers = 60;
/// A reader checks a listing by making every move from it.
constexpr std::size_t kMostMovesToCheck = 150;
constexpr std::size_t kMostSearched = 600;

std::size_t moves_in(const WalkMap& map) {
  std::size_t moves = 0;
  std::ranges::for_each(map.nodes, [&](const Node& node) { moves += node.arrows.size(); });
  return moves;
}

/// Returns the nodes of a shortest way of at least `least` arrows, which is 0 or 1, or none if there is no way.
template <typename IsGoal>
std::vector<std::size_t> shortest_way(const WalkMap& map, std::size_t from, std::size_t least, IsGoal is_goal) {
  std::vector<std::pair<std::size_t, std::size_t>> queue{{from, SIZE_MAX}};  // Each has the place of its parent.
  std::vector<bool> is_met(map.nodes.size());
  for (std::size_t next = 0; next < queue.size(); ++next) {
    if (next >= least && is_goal(queue[next].first)) {
      std::vector<std::size_t> way;
      for (std::size_t at = next; at != SIZE_MAX; at = queue[at].second) {
        way.insert(way.begin(), queue[at].first);
      }
      return way;
    }
    for (const Arrow& arrow : map.nodes[queue[next].first].arrows) {
      if (arrow.to != WalkMap::kLost && !is_met[arrow.to]) {
        is_met[arrow.to] = true;
        queue.emplace_back(arrow.to, next);
      }
    }
  }
  return {};
}

void follow_way(const WalkMap& map, const std::vector<std::size_t>& way, std::vector<Value>& route) {
  std::for_each(way.begin() + (route.empty() ? 0 : 1), way.end(),
                [&](std::size_t node) { route.push_back(map.nodes[node].position); });
}

}  // namespace

std::optional<ClosedSet> find_closed_set(Explorer& explorer, const std::vector<Value>& starts) {
  WalkMap map = explorer.draw_from(starts, kMostListedRows, SIZE_MAX);
  return map.is_cut || moves_in(map) > kMostMovesToCheck ? std::nullopt : std::optional(ClosedSet{std::move(map)});
}

std::optional<Layers> find_layers(Explorer& explorer, std::size_t last) {
  const WalkMap map = explorer.draw(kMostInLayers, last);
  const bool is_exact = explorer.question.is_exact();
  if (map.is_cut || moves_in(map) > kMostMovesToCheck || (is_exact && last > kMostListedRows)) {
    return std::nullopt;
  }
  Layers found{.ceilings = map.ceilings};
  std::map<std::size_t, Rational> layer;
  std::ranges::for_each(map.starts, [&](std::size_t start) { layer[start] += 1; });
  for (std::size_t jumps = 0, listed = 0; jumps <= last; ++jumps) {
    std::vector<Layers::Entry>& entries = found.layers.emplace_back();
    for (const auto& [index, weight] : std::exchange(layer, {})) {
      const Node& node = map.nodes[index];
      entries.push_back({node.position, node.is_target && (!is_exact || jumps == last), weight});
      found.total += entries.back().is_target ? 1 : 0;
      for (const Arrow& arrow : node.arrows) {
        if (arrow.to != WalkMap::kLost && (is_exact || map.nodes[arrow.to].depth > jumps)) {
          layer[arrow.to] += weight * arrow.weight;
        }
      }
    }
    std::ranges::sort(entries, {}, &Layers::Entry::position);
    if (listed += entries.size(); listed > kMostInLayers || jumps > kMostListedRows) {
      return std::nullopt;
    }
    if (entries.empty()) {
      break;
    }
  }
  return found;
}

std::optional<Layers> find_shortest_walks(Explorer& explorer, std::size_t fewest) {
  std::optional<Layers> found = fewest == 0 ? std::nullopt : find_layers(explorer, fewest - 1);
  if (!found || found->total != 0 || explorer.walk.starts.size() > 1) {
    return std::nullopt;
  }
  std::map<Value, Rational> targets;
  for (const Layers::Entry& entry : found->layers.back()) {
    for (const Explorer::Step& step : explorer.steps(entry.position, fewest == 1)) {
      if (step.is_allowed && explorer.is_target(step.to)) {
        targets[step.to] += entry.weight * step.weight;
      }
    }
  }
  found->layers.emplace_back();
  for (const auto& [position, weight] : targets) {
    found->layers.back().push_back({position, true, weight});
    found->total += weight;
  }
  return targets.size() <= kMostListedRows ? found : std::nullopt;
}

std::optional<Costs> find_costs(Explorer& explorer, const Route& route) {
  Costs costs{explorer.draw(kMostSearched)};
  std::set<std::pair<Rational, std::size_t>> queue;
  std::set<std::size_t> settled;
  std::ranges::for_each(costs.map.starts, [&](std::size_t start) { queue.emplace(0, start); });
  while (!queue.empty() && queue.begin()->first < route.cost) {
    const auto [cost, index] = queue.extract(queue.begin()).value();
    if (!settled.insert(index).second) {
      continue;
    }
    const Node& node = costs.map.nodes[index];
    if (node.is_open || node.is_target || node.arrows.size() > 8 || settled.size() > kMostListedRows) {
      return std::nullopt;
    }
    costs.cheaper.emplace_back(index, cost);
    for (const Arrow& arrow : node.arrows) {
      if (arrow.to != WalkMap::kLost) {
        queue.emplace(cost + arrow.cost, arrow.to);
      }
    }
  }
  Rational paid;
  for (std::size_t at = 1; at < route.path->size(); ++at) {
    std::set<Rational> prices;
    for (const Explorer::Step& step : explorer.steps((*route.path)[at - 1])) {
      if (step.to == (*route.path)[at]) {
        prices.insert(step.cost);
      }
    }
    paid += costs.payments.emplace_back(prices.empty() ? Rational(route.cost + 1) : *prices.begin());
  }
  return paid == route.cost ? std::optional(std::move(costs)) : std::nullopt;
}

std::optional<Approach> find_approach(Explorer& explorer, const Int& jumps) {
  const Question& question = explorer.question;
  const std::optional<Vector> target = explorer.listed_targets().size() == 1 && !explorer.walk.is_closed
                                           ? as_point(explorer.listed_targets()[0])
                                           : std::nullopt;
  if (explorer.jumps.empty() || !target || target->size() != explorer.jumps[0].step.size() || question.is_mean() ||
      jumps > to_int(kMostListedRows)) {
    return std::nullopt;
  }
  const auto length_of = [](const Vector& vector) {
    Int length;
    std::ranges::for_each(vector, [&](const Int& part) { length += abs(part); });
    return length;
  };
  Approach found{{{{*as_point(explorer.walk.starts[0]), 1}}}, *target};
  for (const Jump& jump : explorer.jumps) {
    found.longest_jump = std::max(found.longest_jump, length_of(jump.step));
  }
  if (question.is_random() && explorer.is_unconditional &&
      std::ranges::count(explorer.jumps, explorer.jumps[0].weight, &Jump::weight) == std::ssize(explorer.jumps)) {
    found.each = explorer.jumps[0].weight;
  }
  Rational chance = 1;
  std::size_t listed = 0;
  for (Int left = jumps;; --left, chance *= found.each) {
    const std::map<Vector, Rational>& layer = found.layers.back();
    found.total +=
        layer.contains(*target) && (left == 0 || !question.is_exact()) ? Rational(layer.at(*target) * chance) : 0;
    if (left == 0) {
      return found;
    }
    std::map<Vector, Rational> next;
    for (const auto& [point, weight] : layer) {
      for (const Explorer::Step& step : explorer.steps(as_position(point))) {
        const Vector to = *as_point(step.to);
        if (step.is_allowed && length_of(lattice::difference(to, *target)) <= (left - 1) * found.longest_jump) {
          next[to] += weight * step.weight / found.each;
        }
      }
    }
    if (listed += next.size(); listed > kMostInLayers) {
      return std::nullopt;
    }
    found.layers.push_back(std::move(next));
  }
}

std::optional<WalkProof> find_loop(Explorer& explorer) {
  const WalkMap map = explorer.draw(kMostSearched);
  const auto is_target = [&](std::size_t node) { return map.nodes[node].is_target; };
  const std::vector<std::size_t> distances = distances_to(map, [](const Node& node) { return node.is_target; });
  for (std::size_t node = 0; node < map.nodes.size() && map.starts.size() == 1; ++node) {
    const auto is_here = [&](std::size_t other) { return other == node; };
    const std::vector<std::size_t> loop =
        distances[node] == SIZE_MAX ? std::vector<std::size_t>() : shortest_way(map, node, 1, is_here);
    if (!loop.empty()) {
      WalkProof proof;
      follow_way(map, shortest_way(map, map.starts[0], 0, is_here), proof.route);
      proof.argument = Loop{proof.route.size() - 1, proof.route.size() + loop.size() - 2};
      follow_way(map, loop, proof.route);
      follow_way(map, shortest_way(map, node, 0, is_target), proof.route);
      return proof.route.size() <= kMostInLayers ? std::optional(std::move(proof)) : std::nullopt;
    }
  }
  return std::nullopt;
}

std::optional<WalkProof> find_trap(Explorer& explorer) {
  const WalkMap map = explorer.draw(kMostSearched);
  const std::vector<std::size_t> distances =
      distances_to(map, [](const Node& node) { return node.is_open || node.is_end(); });
  for (const std::size_t start : map.starts) {
    const std::vector<std::size_t> way =
        shortest_way(map, start, 0, [&](std::size_t node) { return distances[node] == SIZE_MAX; });
    if (!way.empty() && way.size() <= kMostInLayers) {
      WalkProof proof;
      follow_way(map, way, proof.route);
      std::optional<ClosedSet> trap = find_closed_set(explorer, {proof.route.back()});
      return trap ? std::optional(WalkProof{proof.route, std::move(*trap)}) : std::nullopt;
    }
  }
  return std::nullopt;
}

}  // namespace jugada::frog::walk_proof
