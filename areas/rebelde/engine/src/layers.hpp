#pragma once

/// The cells are decided one at a time, in rows across the shorter side, from the far corner to the start. The path is
/// then in pieces, whose loose ends lie on the *frontier*: the first undecided cell of each column.

#include <array>
#include <cstddef>
#include <cstdint>
#include <vector>

#include "ends.hpp"
#include "reduced_costs.hpp"

namespace jugada::rebelde {

/// Represents the deciding of one cell.
struct Layer {
  Spot spot = 0;
  std::int32_t column = 0;
  bool is_exit = false;
  std::array<std::array<std::int32_t, 3>, 4> costs{};  // They are laid out as `kMoves`.

  /// Calls `visit(later ends, reduced cost, move)` for each way to end the path on this cell, which is an exit.
  template <typename Visit>
  void for_each_ending(Ends ends, Visit visit) const;
};

class Layers {
 public:
  static std::int32_t width_for(const ReducedCosts& costs);
  /// Requires a width of at most `kWidestFrontier`.
  /// Of the two ways to sweep a square, it takes the one that gets to `early` sooner.
  explicit Layers(const ReducedCosts& costs, Cell early = kStart);

  /// There is one layer for each cell but the start.
  std::size_t layer_count() const { return layer_count_; }
  Layer layer(std::size_t index) const;
  Direction onwards() const { return onwards_; }
  Direction aside() const { return aside_; }
  /// After the last layer, these ends are one piece from the start to an exit.
  Ends last_ends() const;

  /// Writes the steps that a move makes into `successors`, which is indexed by spot.
  void draw(const Layer& layer, Move move, std::vector<Spot>& successors) const;

 private:
  std::int32_t cost_of(Spot spot, Link link, Direction side) const;

  const ReducedCosts& costs_;
  std::int32_t width_;
  Direction onwards_;
  Direction aside_;
  std::size_t layer_count_;
};

template <typename Visit>
void Layer::for_each_ending(Ends ends, Visit visit) const {
  if (ends.has_exit()) {
    return;
  }
  // No step leaves an exit, so its slot is a head or empty.
  if (ends.slot(column) == Slot::head) {
    ends.finish(column);
    visit(ends, 0, Move{});
    return;
  }
  ends.set(column, Ends::kAlone);
  constexpr auto kTail = static_cast<std::size_t>(Slot::tail);
  for (std::size_t choice = 0; choice < kMoveCounts[kTail]; ++choice) {
    if (Ends later = ends;
        costs[kTail][choice] != ReducedCosts::kClosed && later.apply(column, kMoves[kTail][choice])) {
      visit(later, costs[kTail][choice], kMoves[kTail][choice]);
    }
  }
}

}  // namespace jugada::rebelde
