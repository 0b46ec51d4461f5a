#include "routes.hpp"

#include <algorithm>
#include <utility>

namespace jugada::rebelde {
namespace {

constexpr std::size_t kMovePlaces = 10;

/// A cell with no step left to take is idle, or it is full; only the first has a cost.
std::size_t place_of(Move move, bool is_idle) {
  for (std::size_t slot = 0; slot < kMoves.size(); ++slot) {
    for (std::size_t choice = slot == 0 && !is_idle ? 1 : 0; choice < kMoveCounts[slot]; ++choice) {
      if (kMoves[slot][choice].onwards == move.onwards && kMoves[slot][choice].aside == move.aside) {
        return 3 * slot + choice;
      }
    }
  }
  return kMovePlaces - 1;
}

void turn_around(Routes::Edges& edges) {
  std::swap(edges.sources, edges.targets);
  for (std::vector<Routes::Edge>& list : edges.by_move) {
    std::ranges::for_each(list, [](Routes::Edge& edge) { std::swap(edge.from, edge.to); });
  }
}

/// Returns the number of edges.
std::size_t put_firsts_in_front(Routes::Edges& edges) {
  std::vector<bool> is_reached(edges.targets);
  std::size_t count = 0;
  for (std::size_t move = 0; move < kMovePlaces; ++move) {
    std::vector<Routes::Edge> firsts;
    std::vector<Routes::Edge> others;
    firsts.reserve(edges.by_move[move].size());
    for (const Routes::Edge edge : edges.by_move[move]) {
      (is_reached[edge.to] ? others : firsts).push_back(edge);
      is_reached[edge.to] = true;
    }
    edges.firsts[move] = firsts.size();
    firsts.insert(firsts.end(), others.begin(), others.end());
    count += firsts.size();
    edges.by_move[move] = std::move(firsts);
  }
  return count;
}

}  // namespace

Routes::Routes(const ReducedCosts& costs, Budget& budget) : budget_(budget), memory_(budget) {
  Frontier frontier(costs, budget);
  Sets before(frontier.layer_count() + 1);
  Sets after(before.size());
  mark_reached(frontier, before, after);
  keep_useful(frontier, before, after);
  for (std::size_t depth = 0; depth < frontier.layer_count(); ++depth) {
    const Layer layer = frontier.layer(depth);
    Stage& stage = stages_.emplace_back(Stage{layer.spot});
    for (std::size_t move = 0; move < kMovePlaces; ++move) {
      stage.costs[move] = std::max(0, layer.costs[move / 3][move % 3]);
    }
    stage.before_exit = edges_of(frontier, layer, before[depth], before[depth + 1], Kind::before_exit);
    stage.ending = layer.is_exit ? edges_of(frontier, layer, before[depth], after[depth + 1], Kind::ending) : nullptr;
    stage.after_exit = edges_of(frontier, layer, after[depth], after[depth + 1], Kind::after_exit);
  }
}

const NodeSet* Routes::shared(NodeSet set) {
  const auto [kept, is_new] = sets_.insert(std::move(set));
  memory_.grow(is_new ? kept->bytes() : 0);
  return &*kept;
}

void Routes::mark_reached(Frontier& frontier, Sets& before, Sets& after) {
  NodeSet root;
  root.insert(Frontier::kRoot);
  before.front() = shared(std::move(root));
  after.front() = shared({});
  for (std::size_t depth = 0; depth < frontier.layer_count(); ++depth) {
    const Layer layer = frontier.layer(depth);
    NodeSet still_before;
    NodeSet now_after;
    const auto mark_in = [this](NodeSet& set) {
      return [this, &set](Frontier::Node next, std::int32_t /*cost*/, Move /*move*/) {
        budget_.spend();
        set.insert(next);
      };
    };
    before[depth]->for_each([&](Frontier::Node node) {
      frontier.for_each_move(layer, node, mark_in(still_before));
      if (layer.is_exit) {
        frontier.for_each_ending(layer, node, mark_in(now_after));
      }
    });
    after[depth]->for_each([&](Frontier::Node node) { frontier.for_each_move(layer, node, mark_in(now_after)); });
    before[depth + 1] = shared(std::move(still_before));
    after[depth + 1] = shared(std::move(now_after));
  }
}

void Routes::keep_useful(Frontier& frontier, Sets& before, Sets& after) {
  NodeSet goal;
  goal.insert(frontier.goal());
  before.back() = shared({});
  after.back() = shared(std::move(goal));
  for (std::size_t depth = frontier.layer_count(); depth-- > 0;) {
    const Layer layer = frontier.layer(depth);
    for (Sets* sets : {&before, &after}) {
      NodeSet useful;
      (*sets)[depth]->for_each([&](Frontier::Node node) {
        budget_.spend();
        const auto keep_if_in = [&](const NodeSet* later) {
          return [&useful, node, later](Frontier::Node next, std::int32_t /*cost*/, Move /*move*/) {
            if (later->has(next)) {
              useful.insert(node);
            }
          };
        };
        frontier.for_each_move(layer, node, keep_if_in((*sets)[depth + 1]));
        if (layer.is_exit && sets == &before) {
          frontier.for_each_ending(layer, node, keep_if_in(after[depth + 1]));
        }
      });
      (*sets)[depth] = shared(std::move(useful));
    }
  }
}

const Routes::Edges* Routes::edges_of(Frontier& frontier, const Layer& layer, const NodeSet* from, const NodeSet* to,
                                      Kind kind) {
  const bool is_ending = kind == Kind::ending;
  unsigned closed = 0;
  for (std::size_t move = 0; move < kMovePlaces; ++move) {
    closed |= layer.costs[move / 3][move % 3] == ReducedCosts::kClosed ? 1U << move : 0;
  }
  const auto [known, is_new] = edges_.try_emplace({from, to, layer.column, closed, kind});
  Edges& edges = known->second;
  if (!is_new) {
    return &edges;
  }
  std::vector<std::uint32_t> places;
  to->for_each([&](Frontier::Node node) {
    places.resize(node + 1);
    places[node] = static_cast<std::uint32_t>(edges.targets++);
  });
  from->for_each([&](Frontier::Node node) {
    budget_.spend(4);
    const auto add = [&, source = static_cast<std::uint32_t>(edges.sources++)](Frontier::Node next,
                                                                               std::int32_t /*cost*/, Move move) {
      if (to->has(next)) {
        const bool is_idle = !is_ending && frontier.slot_of(layer, node) == Slot::empty;
        edges.by_move[place_of(move, is_idle)].push_back({source, places[next]});
      }
    };
    is_ending ? frontier.for_each_ending(layer, node, add) : frontier.for_each_move(layer, node, add);
  });
  if (kind == Kind::after_exit) {
    turn_around(edges);
  }
  memory_.grow(put_firsts_in_front(edges) * sizeof(Edge));
  most_nodes_ = std::max({most_nodes_, edges.sources, edges.targets});
  return &edges;
}

}  // namespace jugada::rebelde
