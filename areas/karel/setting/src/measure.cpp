#include "measure.hpp"

#include <algorithm>
#include <numeric>

namespace jugada::karel {
namespace {

void measure_frame(const World& world, const Layout& layout, Gauge& gauge) {
  gauge.give({Trait::width}, world.width);
  gauge.give({Trait::height}, world.height);
  gauge.give({Trait::pile_count}, static_cast<std::int64_t>(world.piles.size()));
  gauge.give({Trait::wall_count}, static_cast<std::int64_t>(world.walls.size()));
  gauge.give({Trait::square}, world.width == world.height);
  gauge.give({Trait::empty_cells}, std::int64_t{world.width} * world.height - std::ssize(world.piles));
  gauge.give({Trait::has_mark}, !world.marks.empty());
  if (!world.marks.empty()) {
    gauge.take({Trait::marks_on_piles},
               [&] { return std::ranges::includes(world.piles, world.marks, {}, &Pile::cell); });
  }

  const auto [cell, heading, bag] = world.karel;
  gauge.give({Trait::karel_x}, cell.x);
  gauge.give({Trait::karel_y}, cell.y);
  gauge.give({Trait::karel_heading}, static_cast<std::int64_t>(heading));
  gauge.give({Trait::karel_on_top}, cell.y == world.height);
  gauge.give({Trait::karel_in_centre}, 2 * cell.x - 1 == world.width && 2 * cell.y - 1 == world.height);
  gauge.give({Trait::karel_on_pile}, world.pile_at(cell) != 0);
  if (layout.bag_varies && bag != kInfinite) {
    gauge.give({Trait::bag}, std::int64_t{bag});
  }
  for (std::uint8_t part = 0; layout.start_varies && part < kMostParts; ++part) {
    const Direction side = part < kDirections.size() ? kDirections[part] : turned_right(world.karel.direction, part);
    gauge.take({Trait::karel_wall, part}, [&] { return world.has_wall(world.karel.cell, side); });
  }
}

std::int64_t lines_in_use(const World& world, std::int32_t Cell::*coordinate) {
  std::vector<std::int32_t> lines;
  lines.reserve(world.piles.size());
  for (const Pile& pile : world.piles) {
    lines.push_back(pile.cell.*coordinate);
  }
  std::ranges::sort(lines);
  return std::unique(lines.begin(), lines.end()) - lines.begin();
}

}  // namespace

std::int64_t Survey::amount(Quantity quantity) {
  const std::int64_t width = world_.width;
  const std::int64_t height = world_.height;
  switch (quantity) {
    case Quantity::piles: return std::ssize(world_.piles);
    case Quantity::row1_length:
      return std::ranges::lower_bound(world_.piles, Cell{1, 2}, {}, &Pile::cell) - world_.piles.begin();
    case Quantity::width: return width;
    case Quantity::height: return height;
    case Quantity::area: return width * height;
    case Quantity::width_plus_height: return width + height;
    case Quantity::piles_plus_height: return std::ssize(world_.piles) + height;
    case Quantity::region_cells: return world_.walls.empty() ? width * height : region().cell_count();
    case Quantity::walls: return std::ssize(world_.walls);
    case Quantity::used_rows: return lines_in_use(world_, &Cell::y);
    case Quantity::used_columns: return lines_in_use(world_, &Cell::x);
    case Quantity::top_wall: return world_.walls.empty() ? 0 : world_.walls.back().cell.y;
    case Quantity::region_width: return region().high().x - region().low().x + 1;
    default: return region().high().y - region().low().y + 1;
  }
}

void measure(Survey& survey, const Layout& layout, Gauge& gauge) {
  measure_frame(survey.world(), layout, gauge);
  if (gauge.wanted.any()) {
    measure_piles(survey.world(), layout, gauge);
  }
  if (layout.has_walls && gauge.wanted.any()) {
    measure_walls(survey, gauge);
  }
}

void measure_result(const World& start, const Result& result, Gauge& gauge) {
  const World& end = result.world;
  if (end.dumps.position) {
    gauge.give({Trait::result_x}, end.karel.cell.x);
    gauge.give({Trait::result_y}, end.karel.cell.y);
    gauge.give({Trait::result_on_pile}, start.pile_at(end.karel.cell) != 0);
  }
  if (end.dumps.direction) {
    gauge.give({Trait::result_headings}, static_cast<std::int64_t>(end.karel.direction));
  }
  if (end.dumps.all_piles || end.dumps.marked_piles) {
    gauge.take({Trait::result_leaves_beeper}, [&] {
      return std::ranges::any_of(end.piles,
                                 [&](const Pile& pile) { return end.dumps.all_piles || end.is_marked(pile.cell); });
    });
  }
}

Pieces::Pieces(std::size_t items) : leaders_(items), count_(items) {
  std::iota(leaders_.begin(), leaders_.end(), std::size_t{0});
}

std::size_t Pieces::leader_of(std::size_t item) {
  while (leaders_[item] != item) {
    item = leaders_[item] = leaders_[leaders_[item]];
  }
  return item;
}

void Pieces::link(std::size_t first, std::size_t second) {
  const std::size_t one = leader_of(first);
  const std::size_t other = leader_of(second);
  count_ -= one == other ? 0 : 1;
  leaders_[one] = other;
}

}  // namespace jugada::karel
