#pragma once

#include <cstdint>
#include <vector>

#include "jugada/core/budget.hpp"
#include "maze_graph.hpp"

namespace jugada::rebelde {

/// Holds the cells through which some path to one of the given exits goes. It leaves out what the start cannot reach,
/// and every pocket with a single door, since a path cannot go through the door twice. Takes linear time.
class Region {
 public:
  /// Requires a start that is no exit.
  Region(const MazeGraph& graph, std::vector<Spot> exits, Budget& budget);

  const MazeGraph& graph() const { return graph_; }
  const std::vector<Spot>& exits() const { return exits_; }
  /// The start is the first, unless no exit can be reached: then there are none.
  const std::vector<Spot>& arrows() const { return arrows_; }
  bool allows(Spot from, Direction move) const {
    return graph_.allows(from, move) && is_member_[from] != 0 && is_member_[graph_.next(from, move)] != 0;
  }

 private:
  const MazeGraph& graph_;
  std::vector<Spot> exits_;
  std::vector<Spot> arrows_;
  std::vector<std::uint8_t> is_member_;  // Marks the arrows and the exits, by spot.
};

}  // namespace jugada::rebelde
