#include "frontier.hpp"

#include <algorithm>

namespace jugada::rebelde {

namespace {

std::size_t home_of(std::uint64_t key, const std::vector<Frontier::Node>& table) {
  return static_cast<std::size_t>((key ^ key >> 29) * 0x9E3779B97F4A7C15 >> 32) & (table.size() - 1);
}

}  // namespace

Frontier::Frontier(const ReducedCosts& costs, Budget& budget)
    : Layers(costs), budget_(budget), memory_(budget), columns_(width_for(costs)) {
  find(0, Ends());
}

Frontier::Node Frontier::goal() { return find(columns_.size() - 1, last_ends()); }

void Frontier::grow(Column& column) {
  const std::size_t capacity = std::max<std::size_t>(16, column.table.size());
  memory_.grow((capacity - column.nodes.size()) * (sizeof(Record) + sizeof(std::uint64_t) + 2 * sizeof(Node)));
  column.nodes.reserve(capacity);
  column.keys.reserve(capacity);
  column.table.assign(2 * capacity, kUnknown);
  for (Node node = 0; node < column.keys.size(); ++node) {
    std::size_t place = home_of(column.keys[node], column.table);
    while (column.table[place] != kUnknown) {
      place = (place + 1) & (column.table.size() - 1);
    }
    column.table[place] = node;
  }
}

Frontier::Node Frontier::find(std::size_t column, Ends ends) {
  budget_.spend(8);
  Column& known = columns_[column];
  if (2 * known.nodes.size() == known.table.size()) {
    grow(known);
  }
  std::size_t place = home_of(ends.key(), known.table);
  for (; known.table[place] != kUnknown; place = (place + 1) & (known.table.size() - 1)) {
    if (known.keys[known.table[place]] == ends.key()) {
      return known.table[place];
    }
  }
  known.table[place] = static_cast<Node>(known.nodes.size());
  known.keys.push_back(ends.key());
  known.nodes.push_back({.slot = ends.slot(static_cast<int>(column))});
  return known.table[place];
}

Frontier::Node Frontier::follow(std::int32_t column, Node node, Move move) {
  Ends ends(columns_[column].keys[node]);
  return ends.apply(column, move) && (!ends.has_exit() || ends.levels() >= 0)
             ? find((column + 1) % columns_.size(), ends)
             : kDead;
}

}  // namespace jugada::rebelde
