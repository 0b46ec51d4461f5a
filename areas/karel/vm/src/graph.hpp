#pragma once

#include <cstddef>
#include <memory_resource>
#include <vector>

#include "node.hpp"
#include "setting.hpp"

namespace jugada::karel::vm {

/// Holds a program's graph, with one node for each shape. A node is built when a run first gets to it, so
/// a run pays only for the code it uses, in the directions in which it uses it.
class Graph {
 public:
  explicit Graph(const Setting& setting) : setting_(setting) {}

  const Setting& setting() const { return setting_; }
  /// Returns the shape's node, built or not. It never moves.
  Node* node_for(const Shape& shape);
  /// Requires an unbuilt node. It may move the sites.
  void build(Node& node);
  /// Returns the new site's index.
  std::int32_t add_site(Site site);
  /// Returns the node at which a site's call goes on.
  Node* link_return(std::size_t site, Direction direction);

  const std::vector<Site>& sites() const { return sites_; }
  /// Returns the nodes that can run, in the order in which they first did.
  const std::vector<Node*>& built() const { return built_; }
  /// The version grows with each node built and each return linked.
  std::size_t version() const { return built_.size() + returns_linked_; }
  std::size_t size() const { return size_; }

 private:
  struct Entry {
    std::size_t hash = 0;
    Node* node = nullptr;
  };

  /// Returns the shape with a copy of its stack that lasts.
  Shape keep(Shape shape);
  /// Returns the shape's entry, or the empty one where it goes.
  Entry& entry_for(const Shape& shape, std::size_t hash);

  Setting setting_;
  // Building the graph is most of a contest run, and a heap allocation for each node and stack would be half of that.
  std::pmr::monotonic_buffer_resource memory_{std::size_t{1} << 14};
  std::pmr::polymorphic_allocator<> allocator_{&memory_};
  std::vector<Entry> table_;  // It uses open addressing, and its size is a power of two.
  std::size_t size_ = 0;
  std::vector<Site> sites_;
  std::vector<Node*> built_;
  std::size_t returns_linked_ = 0;
};

}  // namespace jugada::karel::vm
