#include <algorithm>
#include <queue>
#include <utility>

#include "jugada/messages/frog.hpp"
#include "rule_walks/backtracking.hpp"

namespace jugada::frog {
namespace {

using Layer = std::vector<Id>;

/// A walk that repeats nothing reaches what any other does, as soon and as cheaply, unless one of these holds.
bool needs_backtracking(const RuleWalk& walk) {
  const std::optional<rules::Expression>& key = walk.rule->unrepeated;
  return key && (key->op != rules::Op::variable || key->slot != rules::kPosition || has_exact_limit(walk) ||
                 (walk.target && walk.target->uses(rules::kStuck)));
}

Layer next_layer(WalkGraph& graph, const Layer& layer, Budget& budget) {
  Layer next;
  for (const Id id : layer) {
    for (const WalkGraph::Edge& edge : graph.edges(id)) {
      next.insert(next.end(), edge.to == kNoId ? 0 : 1, edge.to);
    }
  }
  budget.spend(1 + 8 * next.size());
  std::ranges::sort(next);
  next.erase(std::unique(next.begin(), next.end()), next.end());
  return next;
}

/// Returns where the frog may be after so many jumps. Brent's method finds the period of the layers.
Layer layer_after(WalkGraph& graph, Int jumps, Budget& budget) {
  Layer layer = graph.starts();
  Layer marked;
  for (std::uint64_t since = 0, patience = 0; jumps > 0 && !layer.empty(); --jumps, ++since) {
    jumps = since > 0 && layer == marked ? Int(jumps % exactly(since)) : jumps;
    if (jumps == 0) {
      break;
    }
    if (since == patience) {
      marked = layer;
      patience = 2 * std::exchange(since, 0) + 1;
    }
    layer = next_layer(graph, layer, budget);
  }
  std::ranges::sort(layer);
  layer.erase(std::unique(layer.begin(), layer.end()), layer.end());
  return layer;
}

void add_listed(Reached& reached, rules::Value position) {
  if (reached.positions.size() == kMostListed) {
    throw LimitReached(Limit::size, messages::frog::too_many_to_list(kMostListed));
  }
  reached.positions.push_back(std::move(position));
}

/// Searches in breadth, and stores nothing but the positions. The table is far larger than the cache, so the results of
/// many positions are fetched together.
Reached flood(rules::Space& space, const RuleWalk& walk, bool wants_list, Budget& budget) {
  constexpr std::size_t kBatch = 64;
  const std::size_t width = space.width();
  rules::PositionIndex index(width, walk.most_positions, budget);
  std::ranges::for_each(walk.starts, [&](const rules::Value& start) { index.insert(space.pack(start).data()); });
  const auto holds = [&](const std::optional<rules::Expression>& test, Id id) {
    return !test || space.holds(*test, index[id], test->uses(rules::kStuck) && space.moves(index[id]).size() == 0);
  };
  Reached reached;
  std::vector<Word> batch;
  std::vector<std::uint64_t> hashes;
  for (Id id = 0; id < index.size();) {
    const bool is_last = reached.by_jumps.size() >= most_jumps(walk);
    std::uint64_t count = 0;
    for (const Id end = index.size(); id < end; ++id) {
      const bool is_allowed = holds(walk.allowed, id);
      if (is_allowed && holds(walk.target, id) && (++count, wants_list)) {
        add_listed(reached, space.unpack(index[id]));
      }
      const rules::Moves moves = is_allowed && !is_last ? space.moves(index[id]) : rules::Moves(nullptr, 0, 0);
      for (std::size_t move = 0; move < moves.size(); ++move) {
        std::for_each_n(moves.position(move), width, [&](Word word) { batch.push_back(word); });
        index.prefetch(hashes.emplace_back(index.hash_of(moves.position(move))));
      }
      if (hashes.size() >= kBatch || id + 1 == end) {
        for (std::size_t at = 0; at < hashes.size(); ++at) {
          index.insert(&batch[at * width], hashes[at]);
        }
        batch.clear();
        hashes.clear();
      }
    }
    reached.count += exactly(count);
    if (reached.by_jumps.size() < kMostListed || walk.limit) {
      reached.by_jumps.push_back(exactly(count));
    }
  }
  return reached;
}

Route route_along(WalkGraph& graph, const std::vector<Id>& ids, const Rational& cost = 0) {
  Route route{.exists = true, .jumps = exactly(ids.size() - 1), .cost = cost};
  if (ids.size() <= kMostListed + 1) {
    route.path.emplace();
    std::ranges::for_each(ids, [&](Id id) { route.path->push_back(graph.position(id)); });
  }
  return route;
}

Route no_route(WalkGraph& graph, const RuleWalk& walk, const std::vector<Id>& seen) {
  Route route;
  if (!walk.limit && !walk.is_closed && !graph.has_dropped && seen.size() <= kMostListed) {
    route.pen.emplace();
    std::ranges::for_each(seen, [&](Id id) { route.pen->push_back(graph.position(id)); });
    std::ranges::sort(*route.pen);
  }
  return route;
}

Route shortest_route(WalkGraph& graph, const RuleWalk& walk, Budget& budget) {
  Storage storage(budget);
  std::vector<Id> parents;
  std::vector<Id> queue;
  const auto meet = [&](Id id, Id parent) {
    storage.resize(parents, graph.size(), kNoId);
    if (id != kNoId && parents[id] == kNoId) {
      parents[id] = parent;
      storage.push(queue, id);
    }
  };
  std::ranges::for_each(graph.starts(), [&](Id start) { meet(start, start); });
  for (std::size_t next = 0, jumps = 0; next < queue.size(); ++jumps) {
    const std::size_t end = queue.size();
    if (const auto found = std::find_if(queue.begin() + static_cast<std::ptrdiff_t>(next), queue.end(),
                                        [&](Id id) { return graph.is_target(id); });
        found != queue.end()) {
      std::vector<Id> ids{*found};
      while (parents[ids.back()] != ids.back()) {
        ids.push_back(parents[ids.back()]);
      }
      std::ranges::reverse(ids);
      return route_along(graph, ids);
    }
    for (; next < end; ++next) {
      for (const WalkGraph::Edge& edge :
           jumps < most_jumps(walk) ? graph.edges(queue[next]) : std::span<const WalkGraph::Edge>()) {
        meet(edge.to, queue[next]);
      }
    }
  }
  return no_route(graph, walk, queue);
}

Route exact_route(WalkGraph& graph, const Int& jumps, Budget& budget) {
  const auto is_target = [&](Id id) { return graph.is_target(id); };
  const Layer last = layer_after(graph, jumps, budget);
  const auto found = std::ranges::find_if(last, is_target);
  if (found == last.end() || jumps > exactly(kMostListed)) {
    return {.exists = found != last.end(), .jumps = jumps};
  }
  Reservation memory(budget);
  std::vector<Layer> layers{graph.starts()};
  while (layers.size() < jumps.get_ui()) {
    layers.push_back(next_layer(graph, layers.back(), budget));
    memory.grow(sizeof(Id) * layers.back().capacity());
  }
  std::vector<Id> ids(jumps.get_ui() + 1, *found);
  for (std::size_t at = ids.size() - 1; at-- > 0;) {
    ids[at] = *std::ranges::find_if(
        layers[at], [&](Id id) { return std::ranges::count(graph.edges(id), ids[at + 1], &WalkGraph::Edge::to) > 0; });
  }
  return route_along(graph, ids);
}

/// Runs Dijkstra's method. Under a limit, a state is a position and the number of jumps.
Route cheapest_route(WalkGraph& graph, const RuleWalk& walk, Budget& budget) {
  struct Visit {
    Rational cost;
    std::uint64_t jumps = 0;
    Id at = 0;
    std::size_t from = 0;  // It counts from 1 among the settled visits.
  };
  const auto is_later = [](const Visit& a, const Visit& b) {
    return a.cost != b.cost ? a.cost > b.cost : std::pair(a.jumps, a.at) > std::pair(b.jumps, b.at);
  };
  std::priority_queue<Visit, std::vector<Visit>, decltype(is_later)> queue(is_later);
  rules::PositionIndex settled(2, walk.most_positions, budget);
  std::vector<std::size_t> origins;
  Reservation memory(budget);
  std::size_t most_queued = 0;
  std::ranges::for_each(graph.starts(), [&](Id start) { queue.push({.at = start}); });
  std::vector<Id> seen;
  while (!queue.empty()) {
    const Visit visit = queue.top();
    queue.pop();
    budget.spend(256);
    if (settled.insert(std::array<Word, 2>{visit.at, walk.limit ? static_cast<Word>(visit.jumps) : 0}.data()) <
        origins.size()) {
      continue;
    }
    memory.grow(32);
    origins.push_back(visit.from);
    seen.push_back(visit.at);
    if ((!has_exact_limit(walk) || visit.jumps == most_jumps(walk)) && graph.is_target(visit.at)) {
      std::vector<Id> ids;
      for (std::size_t at = origins.size(); at > 0; at = origins[at - 1]) {
        ids.push_back(seen[at - 1]);
      }
      std::ranges::reverse(ids);
      return route_along(graph, ids, visit.cost);
    }
    for (const WalkGraph::Edge& edge :
         visit.jumps < most_jumps(walk) ? graph.edges(visit.at) : std::span<const WalkGraph::Edge>()) {
      if (edge.to != kNoId) {
        queue.push({visit.cost + graph.label(edge).cost, visit.jumps + 1, edge.to, origins.size()});
        memory.grow(queue.size() > most_queued ? (++most_queued, 3 * sizeof(Visit)) : 0);
      }
    }
  }
  return no_route(graph, walk, seen);
}

/// Looks ever deeper, so that a route is found even where there are infinitely many positions.
Route backtracked_route(WalkGraph& graph, const RuleWalk& walk, bool wants_cheapest, Budget& budget) {
  Route best;
  Backtracker walks(graph, walk, budget);
  const auto visit = [&](std::span<const Backtracker::Step> path) {
    if (has_exact_limit(walk) && path.size() <= most_jumps(walk)) {
      return Backtracker::Next::go_on;
    }
    Rational cost;
    std::vector<Id> ids;
    for (const Backtracker::Step& step : path) {
      cost += ids.empty() ? Rational() : graph.label({0, step.label}).cost;
      ids.push_back(step.at);
    }
    budget.spend(32 * path.size());
    if (!best.exists || (wants_cheapest ? cost < best.cost : exactly(ids.size() - 1) < best.jumps)) {
      best = route_along(graph, ids, cost);
    }
    return has_exact_limit(walk) && !wants_cheapest ? Backtracker::Next::stop : Backtracker::Next::turn_back;
  };
  std::uint64_t most = has_exact_limit(walk) || wants_cheapest ? most_jumps(walk) : 0;
  while (walks.each_walk(most, visit) && !best.exists && most < most_jumps(walk)) {
    most = std::min(most + 1 + most / 8, most_jumps(walk));
  }
  return best;
}

}  // namespace

Reached reached_positions(const RuleWalk& walk, bool wants_list, Budget& budget) {
  const auto by_graph = [&](WalkGraph& graph) {
    Layer found;
    if (needs_backtracking(walk)) {
      std::vector<bool> is_found;
      Backtracker(graph, walk, budget).each_walk(most_jumps(walk), [&](std::span<const Backtracker::Step> path) {
        is_found.resize(graph.size());
        if ((!has_exact_limit(walk) || path.size() > most_jumps(walk)) && !is_found[path.back().at]) {
          is_found[found.emplace_back(path.back().at)] = true;
        }
        return Backtracker::Next::go_on;
      });
    } else {
      std::ranges::copy_if(layer_after(graph, *walk.limit->jumps, budget), std::back_inserter(found),
                           [&](Id id) { return graph.is_target(id); });
    }
    Reached reached{exactly(found.size())};
    std::ranges::for_each(wants_list ? found : Layer(), [&](Id id) { add_listed(reached, graph.position(id)); });
    return reached;
  };
  Reached reached;
  if (needs_backtracking(walk) || has_exact_limit(walk)) {
    reached = search_graphs(walk, false, budget, by_graph).front();
  } else {
    try {
      rules::Space space(*walk.rule, walk.starts, budget, walk.tier);
      reached = rules::with_room([&] { return flood(space, walk, wants_list, budget); });
    } catch (const LimitReached& limit) {
      throw_with_advice(limit, walk);
    }
  }
  std::ranges::sort(reached.positions);
  return reached;
}

Route find_route(const RuleWalk& walk, bool wants_cheapest, Budget& budget) {
  const std::vector<Route> routes = search_graphs(walk, true, budget, [&](WalkGraph& graph) {
    return needs_backtracking(walk) ? backtracked_route(graph, walk, wants_cheapest, budget)
           : wants_cheapest         ? cheapest_route(graph, walk, budget)
           : has_exact_limit(walk)  ? exact_route(graph, *walk.limit->jumps, budget)
                                    : shortest_route(graph, walk, budget);
  });
  return std::ranges::min(routes, [&](const Route& a, const Route& b) {
    return a.exists != b.exists ? a.exists : wants_cheapest ? a.cost < b.cost : a.jumps < b.jumps;
  });
}

void verify(const RuleWalk& walk, const Route& route, Budget& budget) {
  if (!route.path) {
    return;
  }
  rules::Evaluator evaluator(*walk.rule, budget);
  const std::vector<rules::Value>& path = *route.path;
  const auto holds = [&](const std::optional<rules::Expression>& test, const rules::Value& position) {
    return !test || test->uses(rules::kStuck) || evaluator.holds_at(*test, position);
  };
  ensure(std::ranges::count(walk.starts, path.front()) > 0, "a path begins at a start");
  for (std::size_t at = 1; at < path.size(); ++at) {
    const auto is_other = [&](const rules::Result& result) { return result.heaps[0] != path[at]; };
    ensure(!evaluator.each_move(path[at - 1], rules::kFirstPlayer, is_other), "each step of a path is a move");
    ensure(holds(walk.allowed, path[at]), "a path keeps off the walls");
  }
  ensure(walk.is_closed ? path.back() == path.front() : holds(walk.target, path.back()), "a path ends on a target");
}

}  // namespace jugada::frog
