#pragma once

#include <cstdint>
#include <vector>

#include "maze_graph.hpp"

namespace jugada::rebelde {

/// Represents a path that can be edited in place, a step in constant time. Between edits it may be in pieces.
class Route {
 public:
  explicit Route(const MazeGraph& graph) : graph_(graph), moves_(graph.size(), kOff), exit_(graph.start()) {}

  /// Takes time linear in the old path and the new, so one route serves many exits of a large maze.
  void assign(const Trail& trail);
  Trail trail() const;

  const MazeGraph& graph() const { return graph_; }
  Spot exit() const { return exit_; }
  std::int64_t changes() const { return changes_; }

  /// Whether the path steps out of this spot, which `move` and `after` require.
  bool leaves(Spot spot) const { return moves_[spot] != kOff; }
  Direction move(Spot spot) const { return static_cast<Direction>(moves_[spot]); }
  Spot after(Spot spot) const { return graph_.next(spot, move(spot)); }
  bool is_free(Spot spot) const { return graph_.is_arrow(spot) && !leaves(spot); }

  void link(Spot spot, Direction way) {
    moves_[spot] = static_cast<std::uint8_t>(way);
    changes_ += graph_.changes(spot, way);
  }
  void unlink(Spot spot) {
    changes_ -= graph_.changes(spot, move(spot));
    moves_[spot] = kOff;
  }

 private:
  static constexpr std::uint8_t kOff = 4;

  const MazeGraph& graph_;
  std::vector<std::uint8_t> moves_;
  Spot exit_;
  std::int64_t changes_ = 0;
};

}  // namespace jugada::rebelde
