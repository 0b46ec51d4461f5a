#pragma once

/// All the paths of a maze are the routes through a layered diagram.
///
/// All that matters for the undecided cells is which loose ends belong to one piece, and which way each piece runs.
/// That is a *node*. Every row has the same nodes and moves, so each is worked out once for its column, when it is
/// first met.

#include <array>
#include <cstddef>
#include <cstdint>
#include <vector>

#include "jugada/core/budget.hpp"
#include "layers.hpp"

namespace jugada::rebelde {

class Frontier : public Layers {
 public:
  using Node = std::uint32_t;
  static constexpr Node kRoot = 0;  // It is the node of layer 0, where nothing is decided.

  /// Requires a width of at most `kWidestFrontier`.
  Frontier(const ReducedCosts& costs, Budget& budget);

  /// The nodes met so far before this layer are below this. The index may be `layer_count()`.
  std::size_t node_count(std::size_t index) const { return columns_[index % columns_.size()].nodes.size(); }
  Slot slot_of(const Layer& layer, Node node) const { return columns_[layer.column].nodes[node].slot; }
  /// Returns the node after the last layer in which one piece is left, from the start to an exit.
  Node goal();

  /// Calls `visit(next node, reduced cost, move)` for each way to decide the cell that does not end the path there.
  template <typename Visit>
  void for_each_move(const Layer& layer, Node node, Visit visit);
  /// Does the same for the ways that end it on this cell, which is an exit.
  template <typename Visit>
  void for_each_ending(const Layer& layer, Node node, Visit visit);

 private:
  static constexpr Node kUnknown = ~Node{0};
  static constexpr Node kDead = kUnknown - 1;
  struct Record {
    std::array<Node, 3> next{kUnknown, kUnknown, kUnknown};
    Slot slot = Slot::empty;
  };
  struct Column {
    std::vector<Record> nodes;
    std::vector<std::uint64_t> keys;  // The index is the node.
    std::vector<Node> table;          // It uses open addressing, and is at most half full.
  };

  Node find(std::size_t column, Ends ends);
  void grow(Column& column);
  Node follow(std::int32_t column, Node node, Move move);

  Budget& budget_;
  Reservation memory_;
  std::vector<Column> columns_;
};

template <typename Visit>
void Frontier::for_each_move(const Layer& layer, Node node, Visit visit) {
  const std::vector<Record>& nodes = columns_[layer.column].nodes;
  const auto slot = static_cast<std::size_t>(nodes[node].slot);
  for (std::size_t choice = 0; choice < kMoveCounts[slot]; ++choice) {
    const std::int32_t cost = layer.costs[slot][choice];
    if (cost == ReducedCosts::kClosed) {
      continue;
    }
    Node next = nodes[node].next[choice];
    if (next == kUnknown) {
      next = follow(layer.column, node, kMoves[slot][choice]);
      columns_[layer.column].nodes[node].next[choice] = next;
    }
    if (next != kDead) {
      visit(next, cost, kMoves[slot][choice]);
    }
  }
}

template <typename Visit>
void Frontier::for_each_ending(const Layer& layer, Node node, Visit visit) {
  layer.for_each_ending(Ends(columns_[layer.column].keys[node]), [&](Ends ends, std::int32_t cost, Move move) {
    visit(find((layer.column + 1) % columns_.size(), ends), cost, move);
  });
}

}  // namespace jugada::rebelde
