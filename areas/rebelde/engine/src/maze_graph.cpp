#include "maze_graph.hpp"

#include <algorithm>

namespace jugada::rebelde {

MazeGraph::MazeGraph(const Maze& maze)
    : width_(maze.width()),
      height_(maze.height()),
      steps_{-1, stride(), 1, -stride()},
      tiles_(static_cast<std::size_t>(stride()) * (height_ + 2), kBorder) {
  for (std::int32_t y = 1; y <= height_; ++y) {
    for (std::int32_t x = 1; x <= width_; ++x) {
      tiles_[spot({x, y})] = maze.is_exit({x, y}) ? kExit : static_cast<std::uint8_t>(maze.arrow({x, y}));
    }
  }
}

Direction MazeGraph::direction(Spot from, Spot to) const {
  return static_cast<Direction>(std::ranges::find(steps_, to - from) - steps_.begin());
}

Path MazeGraph::path(const Trail& trail) const {
  Path cells(trail.size());
  std::ranges::transform(trail, cells.begin(), [this](Spot spot) { return cell(spot); });
  return cells;
}

std::vector<Spot> MazeGraph::spots(const std::vector<Cell>& cells) const {
  std::vector<Spot> found(cells.size());
  std::ranges::transform(cells, found.begin(), [this](Cell cell) { return spot(cell); });
  return found;
}

Trail trail_through(const MazeGraph& graph, const std::vector<Spot>& successors) {
  Trail trail{graph.start()};
  while (graph.is_arrow(trail.back())) {
    trail.push_back(successors[trail.back()]);
  }
  return trail;
}

}  // namespace jugada::rebelde
