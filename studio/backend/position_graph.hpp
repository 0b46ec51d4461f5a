#pragma once

/// Lists the positions of a rule and their moves, for a drawing.

#include <algorithm>
#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include "json.hpp"

namespace jugada::commands {

struct NodeLook {
  std::string label;
  std::string_view kind;  // It names a style of the page.
};

/// Returns null if the positions are too many to draw. `next(node, depth)` lists the nodes one move away, and
/// `look(node)` describes one.
template <typename Node, typename Next, typename Look>
Json position_graph(const std::vector<Node>& starts, Next next, Look look) {
  constexpr std::size_t kMostNodes = 60;
  std::vector<Node> nodes;
  std::vector<std::size_t> depths;
  const auto index_of = [&](const Node& node, std::size_t depth) {
    const auto index = static_cast<std::size_t>(std::ranges::find(nodes, node) - nodes.begin());
    if (index == nodes.size() && index <= kMostNodes) {
      nodes.push_back(node);
      depths.push_back(depth);
    }
    return index;
  };
  std::ranges::for_each(starts, [&](const Node& start) { index_of(start, 0); });
  std::vector<std::vector<std::size_t>> moves;
  while (moves.size() < nodes.size() && nodes.size() <= kMostNodes) {
    const std::size_t depth = depths[moves.size()];
    std::vector<std::size_t> targets;
    for (const Node& target : next(nodes[moves.size()], depth)) {
      if (const std::size_t index = index_of(target, depth + 1); std::ranges::count(targets, index) == 0) {
        targets.push_back(index);
      }
    }
    moves.push_back(std::move(targets));
  }
  if (nodes.size() > kMostNodes) {
    return {};
  }
  std::vector<Json> listed(nodes.size());
  for (std::size_t index = 0; index < nodes.size(); ++index) {
    const NodeLook shown = look(nodes[index]);
    listed[index] = {{"label", shown.label}, {"kind", shown.kind}, {"depth", depths[index]}, {"moves", moves[index]}};
  }
  return listed;
}

}  // namespace jugada::commands
