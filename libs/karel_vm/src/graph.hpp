#pragma once

#include <cstddef>
#include <unordered_map>
#include <vector>

#include "node.hpp"
#include "setting.hpp"

namespace jugada::karel {

/// A program's graph, with one node for each shape. A node is built when a run first gets to it, so
/// a run pays only for the code it uses, in the directions in which it uses it.
class Graph {
 public:
  explicit Graph(const Setting& setting) : setting_(setting) {}

  const Setting& setting() const { return setting_; }
  /// The shape's node, built or not. It never moves.
  Node* node_for(Shape shape);
  /// Requires an unbuilt node. It may move the sites.
  void build(Node& node);
  /// The node at which a site's call goes on.
  Node* link_return(std::size_t site, Direction direction);

  const std::vector<Site>& sites() const { return sites_; }
  /// The nodes that can run, in the order in which they first did.
  const std::vector<Node*>& built() const { return built_; }
  /// It grows with each node built and each return linked.
  std::size_t version() const { return built_.size() + returns_linked_; }
  std::size_t size() const { return nodes_.size(); }

 private:
  struct Hash {
    std::size_t operator()(const Shape& shape) const;
  };

  Setting setting_;
  std::unordered_map<Shape, Node, Hash> nodes_;
  std::vector<Site> sites_;
  std::vector<Node*> built_;
  std::size_t returns_linked_ = 0;
};

}  // namespace jugada::karel
