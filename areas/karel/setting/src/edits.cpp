#include "edits.hpp"

#include <algorithm>

namespace jugada::karel {
namespace {

/// Returns the side of the walls that lie between two lines of a band.
constexpr Direction side_across(Axis axis) { return axis == Axis::x ? Direction::east : Direction::north; }

/// `move` changes an item's coordinate on the axis, and 0 removes the item.
template <typename Move>
void move_piles_and_marks(World& world, Move move) {
  std::ranges::for_each(world.piles, move, &Pile::cell);
  std::ranges::for_each(world.marks, move);
}

template <typename Item, typename CellOf, typename IsCopied>
void repeat_items(std::vector<Item>& items, Band band, std::int32_t copies, CellOf cell_of, IsCopied is_copied) {
  const auto coordinate = coordinate_on(band.axis);
  for (std::size_t index = 0, count = items.size(); index < count; ++index) {
    Item item = items[index];
    std::int32_t& place = std::invoke(cell_of, item).*coordinate;
    if (place >= band.first && place < band.end() && is_copied(item)) {
      for (std::int32_t copy = 0; copy < copies; ++copy) {
        place += band.count;
        items.push_back(item);
      }
    } else if (place >= band.first) {
      std::invoke(cell_of, items[index]).*coordinate += band.count * copies;
    }
  }
}

}  // namespace

void set_pile(World& world, Cell cell, Beepers count) {
  auto place = std::ranges::lower_bound(world.piles, cell, {}, &Pile::cell);
  if (place == world.piles.end() || place->cell != cell) {
    place = world.piles.insert(place, {cell});
  }
  place->count = count;
  if (count == 0) {
    world.piles.erase(place);
  }
}

void toggle_wall(World& world, Wall wall) {
  const Wall same{neighbour(wall.cell, wall.side), opposite(wall.side)};
  if (std::erase_if(world.walls, [&](Wall other) { return other == wall || other == same; }) == 0) {
    world.walls.push_back(wall);
    world.normalize();
  }
}

void delete_band(World& world, Band band, bool keeps_size) {
  const auto coordinate = coordinate_on(band.axis);
  const auto close_gap = [&](Cell& cell) {
    std::int32_t& place = cell.*coordinate;
    place = place < band.first ? place : place < band.end() ? 0 : place - band.count;
  };
  move_piles_and_marks(world, close_gap);
  for (auto& [cell, side] : world.walls) {
    if (side == side_across(band.axis) && cell.*coordinate == band.end() - 1) {
      cell.*coordinate = band.first - 1;
    } else {
      close_gap(cell);
    }
  }
  std::int32_t& side = world.*side_on(band.axis);
  side -= keeps_size ? 0 : band.count;
  std::int32_t& karel = world.karel.cell.*coordinate;
  karel = std::min(karel < band.end() ? std::min(karel, band.first) : karel - band.count, side);
  world.normalize();
}

void repeat_band(World& world, Band band, std::int32_t copies, bool keeps_size) {
  const auto coordinate = coordinate_on(band.axis);
  const auto always = [](const auto& /*item*/) { return true; };
  repeat_items(world.piles, band, copies, &Pile::cell, always);
  repeat_items(world.marks, band, copies, std::identity(), always);
  // A wall that closes the band moves out, unless another opens it: then it parts the copies too.
  const std::vector<Wall> before = world.walls;
  repeat_items(world.walls, band, copies, &Wall::cell, [&](Wall wall) {
    const bool closes = wall.side == side_across(band.axis) && wall.cell.*coordinate == band.end() - 1;
    wall.cell.*coordinate = band.first - 1;
    return !closes || std::ranges::binary_search(before, wall);
  });
  std::int32_t& karel = world.karel.cell.*coordinate;
  karel += karel < band.end() ? 0 : band.count * copies;
  world.*side_on(band.axis) += keeps_size ? 0 : band.count * copies;
  world.normalize();
}

void slide_line(World& world, Band band, std::int32_t line) {
  move_piles_and_marks(world, [&](Cell& cell) {
    std::int32_t& place = cell.*coordinate_on(band.axis);
    if (cell.*coordinate_on(other_than(band.axis)) == line && place >= band.first) {
      place = place < band.end() ? 0 : place - band.count;
    }
  });
  world.normalize();
}

}  // namespace jugada::karel
