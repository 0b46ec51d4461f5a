#pragma once

/// The maze of "Rebelde" is a rectangle whose cells are arrows or exits.
///
/// A *path* starts at (1, 1), steps between cells that share a side, repeats no cell and ends on the first exit that it
/// enters. A step that does not follow the arrow of the cell it leaves is a *change*.

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

#include "jugada/karel_world/world.hpp"

namespace jugada::rebelde {

using karel::Cell;
using karel::Direction;
using Path = std::vector<Cell>;

inline constexpr Cell kStart{1, 1};
inline constexpr std::int32_t kLongestSide = 1000;

class Maze {
 public:
  /// `digits` go row by row from the south: 0 for an exit, and 1 to 4 for an arrow north, east, south or west.
  Maze(std::int32_t width, std::vector<std::uint8_t> digits);

  std::int32_t width() const { return width_; }
  std::int32_t height() const { return height_; }
  std::size_t size() const { return digits_.size(); }
  bool contains(Cell cell) const { return cell.x >= 1 && cell.x <= width_ && cell.y >= 1 && cell.y <= height_; }

  /// The rest require a cell of the maze; `arrow`, one that is no exit.
  std::size_t index(Cell cell) const { return static_cast<std::size_t>(cell.y - 1) * width_ + (cell.x - 1); }
  std::uint8_t digit(Cell cell) const { return digits_[index(cell)]; }
  bool is_exit(Cell cell) const { return digit(cell) == 0; }
  Direction arrow(Cell cell) const { return static_cast<Direction>(digit(cell) & 3); }

  /// Returns the exits by x, then y.
  std::vector<Cell> exits() const;

  friend bool operator==(const Maze&, const Maze&) = default;

 private:
  std::int32_t width_;
  std::int32_t height_;
  std::vector<std::uint8_t> digits_;
};

struct Change {
  Cell at;
  Direction arrow = Direction::north;
  Direction move = Direction::north;
};

/// Returns the changes in the order of the path.
std::vector<Change> changes_along(const Maze& maze, const Path& path);

enum class Misstep : std::uint8_t { after_exit, outside, not_beside, repeated };

/// Returns why a path, which may be unfinished, cannot go on to a cell. Takes time linear in the path.
std::optional<Misstep> misstep(const Maze& maze, const Path& path, Cell next);

/// Follows the arrows from the start, to an exit, or to the last cell before the border or a repeated one.
Path obedient_path(const Maze& maze);

/// Reads one row a line, north row first; a cell is one of `01234`, `X^>v<` or `x↑→↓←`. White space, blank lines and
/// lines that start with `#` are ignored. Throws `InputError`, placed in the text, or `LimitReached`.
Maze parse_grid(std::string_view text);

/// Represents a maze as the contest gives it: Karel stands in a protrusion under (1, 1), on a pile of N beepers.
struct ContestMaze {
  Maze maze;
  std::int64_t changes = 0;
  Cell protrusion;  // It is in the world's coordinates.
};

constexpr Cell in_world(Cell cell, Cell protrusion) { return {protrusion.x + cell.x - 1, protrusion.y + cell.y}; }
constexpr Cell in_maze(Cell cell, Cell protrusion) { return {cell.x - protrusion.x + 1, cell.y - protrusion.y}; }

/// The maze is every other cell that Karel can walk to. Throws `InputError`, which names a cell, or `LimitReached`.
ContestMaze maze_in(const karel::World& world);

/// Returns the smallest world that holds the maze and `far_corner`. Karel faces north with an infinite bag, and the
/// result shows his position. Requires changes that fit a pile.
karel::World world_of(const ContestMaze& contest, Cell far_corner = {});

}  // namespace jugada::rebelde
