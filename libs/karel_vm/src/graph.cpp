#include "graph.hpp"

#include <utility>

#include "segment.hpp"

namespace jugada::karel {
namespace {

/// Inlining and unrolling can multiply without end, so they stop at this many nodes.
constexpr std::size_t kMostNodesWhileCopying = 1 << 13;
/// A run that gets through this many is mostly running code once, which the plain interpreter does sooner.
constexpr std::size_t kMostNodes = 1 << 17;

}  // namespace

std::size_t Graph::Hash::operator()(const Shape& shape) const {
  std::uint64_t hash = shape.next * 8 + static_cast<std::uint64_t>(shape.direction) * 2 + (shape.is_near_limit ? 1 : 0);
  for (const Value value : shape.stack) {
    hash = hash * 0x9E3779B97F4A7C15 + static_cast<std::uint64_t>(value.number) * 2 + (value.is_slot ? 1 : 0);
  }
  return static_cast<std::size_t>(hash ^ hash >> 32);
}

Node* Graph::node_for(Shape shape) {
  auto& [key, node] = *nodes_.try_emplace(std::move(shape)).first;
  node.shape = &key;
  return &node;
}

void Graph::build(Node& node) {
  if (nodes_.size() >= kMostNodes) {
    node.opcode = kHandOver;
    return;
  }
  Segment segment = read_segment(setting_, *node.shape, nodes_.size() < kMostNodesWhileCopying);
  segment.node.shape = node.shape;
  node = segment.node;
  for (std::size_t index = 0; index < segment.successors.size(); ++index) {
    node.next.at(index) = node_for(std::move(segment.successors[index]));
  }
  if (node.can_run()) {
    built_.push_back(&node);
  }
  if (segment.site) {
    node.first = static_cast<std::int32_t>(sites_.size());
    sites_.push_back(std::move(*segment.site));
  }
}

Node* Graph::link_return(std::size_t site, Direction direction) {
  Node*& next = sites_[site].resume.at(static_cast<std::size_t>(direction));
  if (next == nullptr) {
    next = node_for(shape_after(*setting_.program, sites_[site], direction));
    ++returns_linked_;
  }
  return next;
}

}  // namespace jugada::karel
