#pragma once

/// All the paths of a maze are the routes through a layered diagram.
///
/// The cells are decided one at a time, in rows across the shorter side, from the far corner to the start. The path is
/// then in pieces, whose loose ends lie on the *frontier*: the first undecided cell of each column. All that matters
/// for the rest is which ends belong to one piece, and which way each piece runs. That is a *node*. Every row has the
/// same nodes and moves, so each is worked out once for its column, when it is first met.

#include <array>
#include <cstddef>
#include <cstdint>
#include <vector>

#include "jugada/core/budget.hpp"
#include "reduced_costs.hpp"

namespace jugada::rebelde {

class Frontier {
 public:
  static constexpr std::int32_t kWidest = 20;
  using Node = std::uint32_t;
  static constexpr Node kRoot = 0;  // It is the node of layer 0, where nothing is decided.

  /// Says what the path does between a cell and a later one.
  enum class Link : std::uint8_t { none, out, in };
  struct Move {
    Link onwards;  // It leads to the next row.
    Link aside;    // It leads to the next column.
  };

  /// Represents the deciding of one cell.
  struct Layer {
    Spot spot = 0;
    std::int32_t column = 0;
    bool is_exit = false;
    std::array<std::array<std::int32_t, 3>, 4> costs{};  // They are laid out as `kMoves`.
  };

  static std::int32_t width_for(const ReducedCosts& costs);
  /// Requires a width of at most `kWidest`.
  Frontier(const ReducedCosts& costs, Budget& budget);

  /// There is one layer for each cell but the start.
  std::size_t layer_count() const { return layer_count_; }
  Layer layer(std::size_t index) const;
  /// The nodes met so far before this layer are below this. The index may be `layer_count()`.
  std::size_t node_count(std::size_t index) const { return columns_[index % columns_.size()].nodes.size(); }
  /// Returns the node after the last layer in which one piece is left, from the start to an exit.
  Node goal();

  /// Calls `visit(next node, reduced cost, move)` for each way to decide the cell that does not end the path there.
  template <typename Visit>
  void for_each_move(const Layer& layer, Node node, Visit visit);
  /// Does the same for the ways that end it on this cell, which is an exit.
  template <typename Visit>
  void for_each_ending(const Layer& layer, Node node, Visit visit);

  /// Writes the steps that a move makes into `successors`, which is indexed by spot.
  void draw(const Layer& layer, Move move, std::vector<Spot>& successors) const;

 private:
  /// Says what earlier cells have done to the one being decided. A head was entered, and a tail was left.
  enum class Slot : std::uint8_t { empty, head, tail, full };
  static constexpr std::array<std::array<Move, 3>, 4> kMoves = {{
      {{{}, {Link::out, Link::in}, {Link::in, Link::out}}},
      {{{Link::out, Link::none}, {Link::none, Link::out}}},
      {{{Link::in, Link::none}, {Link::none, Link::in}}},
      {},
  }};
  static constexpr std::array<std::size_t, 4> kMoveCounts = {3, 2, 2, 1};

  class Ends;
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
  struct Ending {
    Node next = kDead;
    std::int32_t cost = 0;
    Move move{};
  };

  std::int32_t cost_of(Spot spot, Link link, Direction side) const;
  Node find(std::size_t column, Ends ends);
  void grow(Column& column);
  Node follow(std::int32_t column, Ends ends, Move move);
  Node follow(std::int32_t column, Node node, Move move);
  std::array<Ending, 2> endings(const Layer& layer, Node node);

  const ReducedCosts& costs_;
  Budget& budget_;
  Reservation memory_;
  Direction onwards_;
  Direction aside_;
  std::size_t layer_count_;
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
  for (const Ending& ending : endings(layer, node)) {
    if (ending.next != kDead) {
      visit(ending.next, ending.cost, ending.move);
    }
  }
}

}  // namespace jugada::rebelde
