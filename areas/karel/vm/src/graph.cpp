#include "graph.hpp"

#include <algorithm>
#include <utility>

#include "segment.hpp"

namespace jugada::karel::vm {
namespace {

/// Inlining and unrolling can multiply without end, so they stop at this many nodes.
constexpr std::size_t kMostNodesWhileCopying = 1 << 13;
/// A run that gets through this many is mostly running code once, which the plain interpreter does sooner.
constexpr std::size_t kMostNodes = 1 << 17;

std::size_t hash_of(const Shape& shape) {
  constexpr std::uint64_t kOdd = 0x9E3779B97F4A7C15;
  std::uint64_t hash = shape.next * 8 + static_cast<std::uint64_t>(shape.direction) * 2 + (shape.is_near_limit ? 1 : 0);
  for (const Value value : shape.stack) {
    hash = hash * kOdd + static_cast<std::uint64_t>(value.number) * 2 + (value.is_slot ? 1 : 0);
  }
  return static_cast<std::size_t>(hash * kOdd >> 32);
}

bool are_equal(const Shape& a, const Shape& b) {
  return a.next == b.next && a.direction == b.direction && a.is_near_limit == b.is_near_limit &&
         std::ranges::equal(a.stack, b.stack);
}

}  // namespace

Shape Graph::keep(Shape shape) {
  Value* const values = allocator_.allocate_object<Value>(shape.stack.size());
  std::ranges::copy(shape.stack, values);
  shape.stack = {values, shape.stack.size()};
  return shape;
}

Graph::Entry& Graph::entry_for(const Shape& shape, std::size_t hash) {
  for (std::size_t at = hash;; ++at) {
    Entry& entry = table_[at & (table_.size() - 1)];
    if (entry.node == nullptr || (entry.hash == hash && are_equal(*entry.node->shape, shape))) {
      return entry;
    }
  }
}

Node* Graph::node_for(const Shape& shape) {
  if (2 * size_ >= table_.size()) {
    for (const Entry& old : std::exchange(table_, std::vector<Entry>(std::max<std::size_t>(256, 4 * size_)))) {
      if (old.node != nullptr) {
        entry_for(*old.node->shape, old.hash) = old;
      }
    }
  }
  const std::size_t hash = hash_of(shape);
  Entry& entry = entry_for(shape, hash);
  if (entry.node == nullptr) {
    entry = {hash, allocator_.new_object<Node>()};
    auto* const kept = allocator_.new_object<Shape>(keep(shape));
    kept->number = static_cast<std::uint32_t>(size_++);
    entry.node->shape = kept;
  }
  return entry.node;
}

void Graph::build(Node& node) {
  if (size_ >= kMostNodes) {
    node.opcode = kHandOver;
    return;
  }
  node = read_segment(*this, *node.shape, size_ < kMostNodesWhileCopying);
  if (node.can_run()) {
    built_.push_back(&node);
  }
}

std::int32_t Graph::add_site(Site site) {
  site.shape = keep(site.shape);
  sites_.push_back(site);
  return static_cast<std::int32_t>(sites_.size() - 1);
}

Node* Graph::link_return(std::size_t site, Direction direction) {
  Node*& next = sites_[site].resume.at(static_cast<std::size_t>(direction));
  if (next == nullptr) {
    next = node_after(*this, sites_[site], direction);
    ++returns_linked_;
  }
  return next;
}

}  // namespace jugada::karel::vm
