#pragma once

#include <cstddef>
#include <unordered_map>
#include <vector>

#include "machine.hpp"
#include "node.hpp"

namespace jugada::karel {

/// The fused tier's graph for one run, with one node for each shape. A node is built when the run first gets to it, so
/// a run pays only for the code it uses, in the directions in which it uses it.
class Graph {
 public:
  explicit Graph(const Machine& machine) : machine_(machine) {}

  /// The shape's node, built or not. It never moves.
  Node* node_for(Shape shape);
  /// Requires an unbuilt node. It may move the sites.
  void build(Node& node);
  void link_return(std::size_t site, Direction direction);
  const Site* sites() const { return sites_.data(); }

 private:
  struct Hash {
    std::size_t operator()(const Shape& shape) const;
  };

  const Machine& machine_;
  std::unordered_map<Shape, Node, Hash> nodes_;
  std::vector<Site> sites_;
};

}  // namespace jugada::karel
