#include "tiled_world.hpp"

#include <algorithm>
#include <cstring>

namespace jugada::karel::vm {
namespace {

constexpr std::int64_t kMostCellsInOneTile = 1 << 16;
constexpr std::int32_t kTileSide = 64;

/// Returns one side of a tile. In a narrow world a tile is longer the other way, and holds about as many cells.
std::int32_t tile_side(std::int32_t side, std::int32_t other_side) {
  if (std::int64_t{side} * other_side <= kMostCellsInOneTile) {
    return side;
  }
  return std::min(side, std::max(kTileSide, kTileSide * kTileSide / other_side));
}

/// A program's graph is built for one length of row. Narrower worlds are laid out at the olympiad's usual width, so
/// that one graph serves all the cases of a problem.
std::int32_t row_length(const World& world) {
  constexpr std::int32_t kUsualSide = 100;
  return world.width <= kUsualSide && world.height <= kUsualSide ? kUsualSide : tile_side(world.width, world.height);
}

std::size_t tiles_along(std::int32_t side, std::int32_t tile) { return (side + tile - 1) / tile; }

}  // namespace

TiledWorld::TiledWorld(const World& world, Budget& budget)
    : world_(world),
      memory_(budget),
      tile_width_(row_length(world)),
      tile_height_(tile_side(world.height, world.width)),
      tiles_across_(tiles_along(world.width, tile_width_)),
      offsets_{-1, tile_width_, 1, -tile_width_},
      tiles_(tiles_across_ * tiles_along(world.height, tile_height_)) {}

std::size_t TiledWorld::tile_of(Cell cell) const {
  return (cell.y - 1) / tile_height_ * tiles_across_ + (cell.x - 1) / tile_width_;
}

Cell TiledWorld::origin_of(std::size_t tile) const {
  return {static_cast<std::int32_t>(tile % tiles_across_) * tile_width_ + 1,
          static_cast<std::int32_t>(tile / tiles_across_) * tile_height_ + 1};
}

Cell TiledWorld::cell_of(const Square* square) const {
  const auto index = static_cast<std::int32_t>(square - current_);
  return {origin_.x + index % tile_width_, origin_.y + index / tile_width_};
}

Square* TiledWorld::enter(Cell cell) {
  std::unique_ptr<Square[]>& squares = tiles_[tile_of(cell)];
  origin_ = origin_of(tile_of(cell));
  if (!squares) {
    const std::size_t count = static_cast<std::size_t>(tile_width_) * tile_height_;
    memory_.grow(count * sizeof(Square));
    squares = std::make_unique_for_overwrite<Square[]>(count);
    fill(squares.get(), origin_);
  }
  current_ = squares.get();
  return &squares[(cell.y - origin_.y) * tile_width_ + (cell.x - origin_.x)];
}

Square* TiledWorld::step(Square* from, Direction direction) {
  if ((from->barriers & bit_of(direction)) == 0) {
    return from + offset(direction);
  }
  const Cell next = neighbour(cell_of(from), direction);
  return world_.contains(next) ? enter(next) : nullptr;
}

void TiledWorld::fill(Square* squares, Cell origin) const {
  const std::int32_t width = std::min(tile_width_, world_.width - origin.x + 1);
  const std::int32_t height = std::min(tile_height_, world_.height - origin.y + 1);
  for (std::int32_t y = 0; y < height; ++y) {
    std::memset(squares + static_cast<std::size_t>(y) * tile_width_, 0, width * sizeof(Square));
  }
  const auto mark_edge = [&](Square& square, Direction side, bool is_border) {
    square.barriers |= bit_of(side);
    square.walls |= is_border ? bit_of(side) : std::uint8_t{0};
  };
  for (std::int32_t y = 0; y < height; ++y) {
    Square* row = &squares[static_cast<std::size_t>(y) * tile_width_];
    if (y == 0 || tiles_across_ > 1) {
      fill_rows(row, {origin.x, origin.y + y}, {origin.x + width - 1, origin.y + (tiles_across_ > 1 ? y : height - 1)});
    }
    mark_edge(row[0], Direction::west, origin.x == 1);
    mark_edge(row[width - 1], Direction::east, origin.x + width - 1 == world_.width);
  }
  for (std::int32_t x = 0; x < width; ++x) {
    mark_edge(squares[x], Direction::south, origin.y == 1);
    mark_edge(squares[(height - 1) * tile_width_ + x], Direction::north, origin.y + height - 1 == world_.height);
  }
}

/// `squares` begins at the cell `first`. Requires one row, or whole rows of the world.
void TiledWorld::fill_rows(Square* squares, Cell first, Cell last) const {
  const auto at = [&, width = tile_width_](Cell cell) -> Square& {
    return squares[(cell.y - first.y) * width + cell.x - first.x];
  };
  for (auto pile = std::ranges::lower_bound(world_.piles, first, {}, &Pile::cell);
       pile != world_.piles.end() && pile->cell <= last; ++pile) {
    at(pile->cell).pile = pile->count;
  }
  const auto add_wall = [&](Cell cell, Direction side) {
    if (cell >= first && cell <= last) {
      at(cell).walls |= bit_of(side);
      at(cell).barriers |= bit_of(side);
    }
  };
  // A wall is listed under the cell to its south or west, which may lie in the row below or just before these.
  for (const auto& [from, to] :
       {std::pair(Cell{first.x, first.y - 1}, Cell{last.x, first.y - 1}), {{first.x - 1, first.y}, last}}) {
    for (auto wall = std::ranges::lower_bound(world_.walls, from, {}, &Wall::cell);
         wall != world_.walls.end() && wall->cell <= to; ++wall) {
      add_wall(wall->cell, wall->side);
      add_wall(neighbour(wall->cell, wall->side), opposite(wall->side));
    }
  }
}

bool TiledWorld::has_infinite_pile() const { return std::ranges::count(world_.piles, kInfinite, &Pile::count) > 0; }

std::vector<Pile> TiledWorld::piles() const {
  std::vector<Pile> piles;
  piles.reserve(world_.piles.size());
  for (const Pile& pile : world_.piles) {
    if (!is_one_tile() && !tiles_[tile_of(pile.cell)]) {
      piles.push_back(pile);
    }
  }
  for (std::size_t tile = 0; tile < tiles_.size(); ++tile) {
    const Cell origin = origin_of(tile);
    const std::int32_t width = std::min(tile_width_, world_.width - origin.x + 1);
    const std::int32_t height = tiles_[tile] ? std::min(tile_height_, world_.height - origin.y + 1) : 0;
    for (std::int32_t y = 0; y < height; ++y) {
      const Square* const row = &tiles_[tile][static_cast<std::size_t>(y) * tile_width_];
      for (std::int32_t x = 0; x < width; ++x) {
        // Most rows are mostly empty.
        while (x + 4 < width && (row[x].pile | row[x + 1].pile | row[x + 2].pile | row[x + 3].pile) == 0) {
          x += 4;
        }
        if (row[x].pile != 0) {
          piles.push_back({{origin.x + x, origin.y + y}, row[x].pile});
        }
      }
    }
  }
  if (tiles_.size() > 1) {
    std::ranges::sort(piles, {}, &Pile::cell);
  }
  return piles;
}

}  // namespace jugada::karel::vm
