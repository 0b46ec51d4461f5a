// Measures the walls, and the region in which they keep Karel.

#include <algorithm>
#include <bit>

#include "measure.hpp"

namespace jugada::karel {
namespace {

/// One end of a wall. A corner has the coordinates of the cell to its south-west.
struct WallEnd {
  Cell corner;
  Direction towards = Direction::north;  // The wall leaves the corner this way.
  std::size_t wall = 0;
};

/// Returns the ends, sorted by corner.
std::vector<WallEnd> wall_ends(const World& world) {
  // Each list is in order already, as the walls are.
  std::vector<WallEnd> ends;
  ends.reserve(2 * world.walls.size());
  const auto add_list = [&](auto is_listed, auto end_of) {
    const auto before = std::ssize(ends);
    for (std::size_t index = 0; index < world.walls.size(); ++index) {
      if (is_listed(world.walls[index].side)) {
        ends.push_back(end_of(world.walls[index]));
        ends.back().wall = index;
      }
    }
    std::ranges::inplace_merge(ends, ends.begin() + before, {}, &WallEnd::corner);
  };
  const auto is_level = [](Direction side) { return side == Direction::north; };
  add_list([](Direction /*side*/) { return true; },
           [&](Wall wall) {
             return WallEnd{wall.cell, is_level(wall.side) ? Direction::west : Direction::south};
           });
  add_list(is_level, [](Wall wall) { return WallEnd{neighbour(wall.cell, Direction::west), Direction::east}; });
  add_list(std::not_fn(is_level), [](Wall wall) {
    return WallEnd{neighbour(wall.cell, Direction::south), Direction::north};
  });
  return ends;
}

void measure_corners(const World& world, Gauge& gauge) {
  constexpr int kOnBorder = 16;  // An inner corner is known by its set of walls, and any other by this and its side.
  const std::vector<WallEnd> ends = wall_ends(world);
  Pieces pieces(world.walls.size());
  std::array<std::int64_t, 4> joints{};
  std::int64_t loose_ends = 0;
  std::uint32_t kinds = 0;
  for (std::size_t begin = 0, end = 0; begin < ends.size(); begin = end) {
    const Cell corner = ends[begin].corner;
    unsigned kind = 0;
    for (; end < ends.size() && ends[end].corner == corner; ++end) {
      kind |= bit_of(ends[end].towards);
      pieces.link(ends[begin].wall, ends[end].wall);
    }
    if (corner.x == 0 || corner.y == 0 || corner.x == world.width || corner.y == world.height) {
      const auto side = static_cast<unsigned>(opposite(ends[begin].towards));
      ++joints.at(side);
      kind = kOnBorder + side;
    } else if (end == begin + 1) {
      ++loose_ends;
    }
    kinds |= 1U << kind;
  }
  for (; kinds != 0; kinds &= kinds - 1) {
    gauge.give({Trait::wall_corners}, std::countr_zero(kinds));
  }
  gauge.give({Trait::walls_one_piece}, pieces.count() == 1);
  gauge.give({Trait::loose_ends}, loose_ends);
  for (std::size_t side = 0; side < joints.size(); ++side) {
    gauge.give({Trait::border_joints, static_cast<std::uint8_t>(side)}, joints[side]);
  }
}

void measure_region(const World& world, const Region& region, Gauge& gauge) {
  const Cell low = region.low();
  const Cell high = region.high();
  const auto exits = [&](Cell cell) { return std::popcount(region.open_sides(cell)); };
  const auto holds = [&](Cell cell) { return region.contains(cell); };
  gauge.give({Trait::region_everything}, region.cell_count() == std::int64_t{world.width} * world.height);
  gauge.give({Trait::region_rectangle}, region.cell_count() == std::int64_t{high.x - low.x + 1} * (high.y - low.y + 1));
  gauge.give({Trait::region_width}, high.x - low.x + 1);
  gauge.give({Trait::region_height}, high.y - low.y + 1);
  gauge.give({Trait::karel_open_sides}, exits(world.karel.cell));
  for (std::size_t at = 0; at < world.piles.size() && gauge.wants(Trait::pile_open_sides); ++at) {
    gauge.give({Trait::pile_open_sides}, exits(world.piles[at].cell));
  }
  if (!world.piles.empty()) {
    gauge.take({Trait::region_has_piles}, [&] { return std::ranges::all_of(world.piles, holds, &Pile::cell); });
  }
  if (!world.marks.empty()) {
    gauge.take({Trait::region_has_marks}, [&] { return std::ranges::all_of(world.marks, holds); });
  }
  gauge.take({Trait::region_corridor},
             [&] { return std::ranges::all_of(region.cells(), [&](Cell cell) { return exits(cell) <= 2; }); });
  gauge.take({Trait::region_no_cycle}, [&] {
    std::int64_t ends = 0;
    for (const Cell cell : region.cells()) {
      ends += exits(cell);
    }
    return ends == 2 * (std::ssize(region.cells()) - 1);
  });
  gauge.take({Trait::region_no_inner_wall}, [&] {
    return std::ranges::none_of(world.walls,
                                [&](Wall wall) { return holds(wall.cell) && holds(neighbour(wall.cell, wall.side)); });
  });

  const std::array touches = {low.x == 1, high.y == world.height, high.x == world.width, low.y == 1};
  for (const Direction side : kDirections) {
    const auto part = static_cast<std::uint8_t>(side);
    gauge.give({Trait::region_touches, part}, touches.at(part));
    gauge.take({Trait::region_open_to, part}, [&] {
      return std::ranges::none_of(world.walls, [&](Wall wall) {
        return wall.side == side ? holds(wall.cell)
                                 : wall.side == opposite(side) && holds(neighbour(wall.cell, wall.side));
      });
    });
  }
}

}  // namespace

void measure_walls(Survey& survey, Gauge& gauge) {
  if (!survey.world().walls.empty()) {
    measure_corners(survey.world(), gauge);
  }
  if (gauge.wanted.any()) {
    measure_region(survey.world(), survey.region(), gauge);
  }
}

}  // namespace jugada::karel
