#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <vector>

#include "jugada/core/budget.hpp"
#include "jugada/karel_world/world.hpp"

namespace jugada::karel::vm {

/// It has no initializers and no padding, so that a tile is cleared as one block.
struct Square {
  Beepers pile;
  std::uint8_t walls;     // This is a set of directions.
  std::uint8_t barriers;  // These are the walls, and the sides that are the edge of a tile.
  std::uint16_t unused;
};

/// Holds the world while a program runs. It is cut into tiles, each an array of squares made when Karel first enters
/// it, so a huge world costs only what is visited. A world of the usual size is a single tile. Inside one, a step is
/// `square + offset(direction)`. Every `Square*` taken or given lies in the tile that Karel is in.
class TiledWorld {
 public:
  /// `world` must outlive this object.
  TiledWorld(const World& world, Budget& budget);

  std::ptrdiff_t offset(Direction direction) const { return offsets_[static_cast<std::size_t>(direction)]; }
  bool is_one_tile() const { return tiles_.size() == 1; }
  bool has_infinite_pile() const;
  /// These return the first square of Karel's tile, and its cell.
  const Square* tile() const { return current_; }
  Cell tile_origin() const { return origin_; }
  Cell cell_of(const Square* square) const;
  /// Puts Karel on a cell of the world.
  Square* enter(Cell cell);
  /// Takes one step, through a wall if there is one. Returns null if it would leave the world.
  Square* step(Square* from, Direction direction);

  /// Returns the current piles, in the form of `World::piles`.
  std::vector<Pile> piles() const;

 private:
  std::size_t tile_of(Cell cell) const;
  Cell origin_of(std::size_t tile) const;
  void fill(Square* squares, Cell origin) const;
  void fill_rows(Square* squares, Cell first, Cell last) const;

  const World& world_;
  Reservation memory_;
  std::int32_t tile_width_;
  std::int32_t tile_height_;
  std::size_t tiles_across_;
  std::array<std::ptrdiff_t, 4> offsets_;
  /// A tile is null until entered. What of it lies outside the world is never set.
  std::vector<std::unique_ptr<Square[]>> tiles_;
  const Square* current_ = nullptr;
  Cell origin_;
};

}  // namespace jugada::karel::vm
