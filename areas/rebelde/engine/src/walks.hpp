#pragma once

#include <algorithm>
#include <cstdint>
#include <vector>

#include "jugada/core/budget.hpp"
#include "maze_graph.hpp"

namespace jugada::rebelde {

/// Finds the cheapest walks between some cells and all others, for each parity of their cost, by breadth-first search
/// with weights 0 and 1. A *walk* is a path that may repeat any cell but the start. Takes linear time.
class Walks {
 public:
  /// It is above the cost of any walk, and small enough to add two of them.
  static constexpr std::int32_t kNone = 1 << 29;
  enum class Cost : std::uint8_t { changes, obeyed_steps };

  static Walks from_start(const MazeGraph& graph, Cost cost, Budget& budget) {
    return {graph, {graph.start()}, false, cost, budget};
  }
  static Walks to_exits(const MazeGraph& graph, const std::vector<Spot>& exits, Cost cost, Budget& budget) {
    return {graph, exits, true, cost, budget};
  }

  std::int32_t least(Spot spot, std::int64_t parity) const { return costs_[label(spot, parity)]; }
  std::int32_t least(Spot spot) const { return std::min(least(spot, 0), least(spot, 1)); }

  /// For walks from the start, returns a path to `spot` that costs `least(spot)`, which must exist.
  Trail cheapest_path(Spot spot) const;

 private:
  struct Origin {
    Direction side = Direction::north;  // It faces the cell from which the search came.
    std::uint8_t parity = 0;            // The search had this parity there.
  };

  Walks(const MazeGraph& graph, const std::vector<Spot>& sources, bool is_backwards, Cost cost, Budget& budget);
  static std::size_t label(Spot spot, std::int64_t parity) { return static_cast<std::size_t>(2 * spot + (parity & 1)); }

  const MazeGraph& graph_;
  std::vector<std::int32_t> costs_;  // Both are indexed by label.
  std::vector<Origin> origins_;
};

}  // namespace jugada::rebelde
