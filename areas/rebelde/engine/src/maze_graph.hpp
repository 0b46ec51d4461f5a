#pragma once

/// The solvers see the maze as a graph: cells are numbers, and a border around them saves every bounds check.

#include <array>
#include <cstdint>
#include <vector>

#include "jugada/rebelde/maze.hpp"

namespace jugada::rebelde {

using karel::kDirections;

/// Represents a cell of a `MazeGraph`, or of its border.
using Spot = std::int32_t;
/// Represents a path, by its spots.
using Trail = std::vector<Spot>;

constexpr std::size_t index_of(Direction direction) { return static_cast<std::size_t>(direction); }

class MazeGraph {
 public:
  explicit MazeGraph(const Maze& maze);

  std::int32_t width() const { return width_; }
  std::int32_t height() const { return height_; }
  /// Spots are 0 up to this.
  Spot size() const { return static_cast<Spot>(tiles_.size()); }

  Spot spot(Cell cell) const { return cell.y * stride() + cell.x; }
  Cell cell(Spot spot) const { return {spot % stride(), spot / stride()}; }
  Spot start() const { return spot(kStart); }
  Spot next(Spot from, Direction move) const { return from + steps_[index_of(move)]; }
  /// Requires spots that share a side.
  Direction direction(Spot from, Spot to) const;

  bool is_arrow(Spot spot) const { return tiles_[spot] < kExit; }
  bool is_exit(Spot spot) const { return tiles_[spot] == kExit; }
  /// Whether the rules have this step: out of an arrow, and into any cell but the start.
  bool allows(Spot from, Direction move) const {
    return is_arrow(from) && tiles_[next(from, move)] != kBorder && next(from, move) != start();
  }
  /// These two require an arrow. A step makes 0 changes or 1.
  Direction arrow(Spot spot) const { return static_cast<Direction>(tiles_[spot]); }
  int changes(Spot from, Direction move) const { return arrow(from) == move ? 0 : 1; }

  /// Returns the colour on a chessboard: 0 like the start, or 1.
  int colour(Spot spot) const { return (cell(spot).x + cell(spot).y) & 1; }
  Path path(const Trail& trail) const;
  std::vector<Spot> spots(const std::vector<Cell>& cells) const;

 private:
  static constexpr std::uint8_t kExit = 4;  // Below it are the directions.
  static constexpr std::uint8_t kBorder = 5;
  std::int32_t stride() const { return width_ + 2; }

  std::int32_t width_;
  std::int32_t height_;
  std::array<Spot, 4> steps_;
  std::vector<std::uint8_t> tiles_;
};

/// Follows `successors`, which is by spot, from the start to an exit.
Trail trail_through(const MazeGraph& graph, const std::vector<Spot>& successors);

}  // namespace jugada::rebelde
