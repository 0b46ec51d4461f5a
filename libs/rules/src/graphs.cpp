#include "graphs.hpp"

#include <algorithm>
#include <array>
#include <set>
#include <utility>

#include "jugada/messages/rules.hpp"
#include "operations.hpp"

namespace jugada::rules {
namespace {

Value edge(Word a, Word b) { return Value::set({Value(a), Value(b)}); }

/// Joins each of the vertices from `first` to the one so many places on, around their ring.
void add_ring(Gatherer& edges, Word first, Word length, Word step) {
  for (Word at = 0; at < length; ++at) {
    edges.add(edge(first + at, first + (at + step) % length));
  }
}

}  // namespace

Adjacency adjacency_of(const Value& graph, Budget& budget) {
  if (!graph.is(Kind::set)) {
    throw InputError(messages::rules::needs_graph(brief(graph)));
  }
  std::map<Value, std::vector<Value>> lists;
  for (const Value& link : graph.items()) {
    budget.spend(64);
    const bool is_loop = link.is(Kind::set) && link.items().size() == 1;
    if ((!link.is(Kind::set) && !link.is(Kind::tuple)) || (link.items().size() != 2 && !is_loop)) {
      throw InputError(messages::rules::needs_edge(brief(link)));
    }
    lists[link.items().front()].push_back(link.items().back());
    std::vector<Value>& back = lists[link.items().back()];
    if (link.is(Kind::set)) {
      back.push_back(link.items().front());
    }
  }
  Adjacency adjacency;
  for (auto& [vertex, list] : lists) {
    adjacency.emplace_hint(adjacency.end(), vertex, Value::set(std::move(list)));
  }
  return adjacency;
}

Value distance_in(const Adjacency& graph, const Value& from, const Value& to, Budget& budget) {
  std::set<Value> seen{from};
  std::vector<Value> layer{from};
  for (Word edges = 0; !layer.empty(); ++edges) {
    if (seen.contains(to)) {
      return Value(edges);
    }
    for (const Value& vertex : std::exchange(layer, {})) {
      const auto found = graph.find(vertex);
      for (const Value& next : found == graph.end() ? std::span<const Value>() : found->second.items()) {
        budget.spend(32);
        if (seen.insert(next).second) {
          layer.push_back(next);
        }
      }
    }
  }
  return {};
}

Value cycle_graph(Word vertices, Budget& budget) {
  Gatherer edges(budget);
  add_ring(edges, 1, vertices, 1);
  return edges.take(Kind::set);
}

Value complete_graph(Word vertices, Budget& budget) {
  Gatherer edges(budget);
  for (Word b = 2; b <= vertices; ++b) {
    for (Word a = 1; a < b; ++a) {
      edges.add(edge(a, b));
    }
  }
  return edges.take(Kind::set);
}

Value grid_graph(std::span<const Word> sides, Budget& budget) {
  Gatherer edges(budget);
  std::vector<Value> cell(sides.size(), Value(1));
  for (std::size_t turned = 0; turned < sides.size() && std::ranges::min(sides) > 0;) {
    for (std::size_t axis = 0; axis < sides.size(); ++axis) {
      if (cell[axis].word() < sides[axis]) {
        std::vector<Value> next = cell;
        next[axis] = Value(cell[axis].word() + 1);
        edges.add(Value::set({Value::tuple(cell), Value::tuple(std::move(next))}));
      }
    }
    for (turned = 0; turned < sides.size() && cell[turned].word() == sides[turned]; ++turned) {
      cell[turned] = Value(1);
    }
    if (turned < sides.size()) {
      cell[turned] = Value(cell[turned].word() + 1);
    }
  }
  return edges.take(Kind::set);
}

Value solid(Solid which, Budget& budget) {
  if (which == Solid::tetrahedron) {
    return complete_graph(4, budget);
  }
  if (which == Solid::cube) {
    return grid_graph(std::array<Word, 3>{2, 2, 2}, budget);
  }
  Gatherer edges(budget);
  if (which == Solid::octahedron) {
    const Value all = complete_graph(6, budget);
    for (const Value& link : all.items()) {
      if (link.items()[0].word() + link.items()[1].word() != 7) {
        edges.add(link);
      }
    }
  } else if (which == Solid::dodecahedron) {
    add_ring(edges, 1, 10, 1);
    add_ring(edges, 11, 10, 2);
    for (Word outer = 1; outer <= 10; ++outer) {
      edges.add(edge(outer, outer + 10));
    }
  } else {
    add_ring(edges, 2, 5, 1);
    add_ring(edges, 7, 5, 1);
    for (Word at = 0; at < 5; ++at) {
      for (const Value& link :
           {edge(1, 2 + at), edge(12, 7 + at), edge(2 + at, 7 + at), edge(2 + at, 7 + (at + 1) % 5)}) {
        edges.add(link);
      }
    }
  }
  return edges.take(Kind::set);
}

}  // namespace jugada::rules
