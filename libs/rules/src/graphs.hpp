#pragma once

/// A graph is a set of edges: `{a, b}` goes both ways, and `(a, b)` one way.

#include <cstdint>
#include <map>
#include <span>
#include <vector>

#include "jugada/rules/value.hpp"

namespace jugada::rules {

/// Each vertex has the set of those that its edges lead to.
using Adjacency = std::map<Value, Value>;

/// Throws an `InputError`, with no place, unless the value is a graph.
Adjacency adjacency_of(const Value& graph, Budget& budget);
/// Returns the fewest edges from one vertex to another, or `none`.
Value distance_in(const Adjacency& graph, const Value& from, const Value& to, Budget& budget);

Value cycle_graph(Word vertices, Budget& budget);
Value complete_graph(Word vertices, Budget& budget);
Value grid_graph(std::span<const Word> sides, Budget& budget);

enum class Solid : std::uint8_t { tetrahedron, cube, octahedron, dodecahedron, icosahedron };
Value solid(Solid which, Budget& budget);

}  // namespace jugada::rules
