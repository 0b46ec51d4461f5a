#include "world_figure.hpp"

#include <algorithm>

#include "directions.hpp"
#include "jugada/messages/karel_command.hpp"
#include "jugada/report/grid.hpp"

namespace jugada::commands {
namespace {

using karel::Cell;

// A grid knows nothing of Karel, and both number the compass alike.
static_assert(static_cast<report::Side>(karel::Direction::west) == report::Side::west &&
              static_cast<report::Side>(karel::Direction::north) == report::Side::north &&
              static_cast<report::Side>(karel::Direction::east) == report::Side::east);

void narrow(std::int32_t& low, std::int32_t& high, std::int32_t centre, std::int32_t longest) {
  if (high - low >= longest) {
    low = std::clamp(centre - longest / 2, low, high - longest + 1);
    high = low + longest - 1;
  }
}

bool leaves(const Trail& trail, Cell cell, karel::Direction side) {
  const auto found = trail.find(cell);
  return found != trail.end() && (found->second & bit_of(side)) != 0;
}

report::Grid::Cell picture_of(const karel::World& world, const Trail& trail, Cell cell) {
  report::Grid::Cell picture{.is_shaded = world.is_marked(cell)};
  if (const karel::Beepers pile = world.pile_at(cell); pile != 0) {
    picture.label = pile == karel::kInfinite ? "∞" : std::to_string(pile);
  }
  for (const karel::Direction side : karel::kDirections) {
    picture.walls |= world.has_wall(cell, side) ? bit_of(side) : std::uint8_t{0};
    const bool is_crossed = leaves(trail, cell, side) || leaves(trail, neighbour(cell, side), opposite(side));
    picture.trail |= is_crossed ? bit_of(side) : std::uint8_t{0};
  }
  if (cell == world.karel.cell) {
    picture.robot = static_cast<report::Side>(world.karel.direction);
  }
  return picture;
}

}  // namespace

Window part_in_use(const std::vector<const karel::World*>& states, const Trail& trail) {
  const karel::World& first = *states.front();
  Window window{first.karel.cell, first.karel.cell};
  const auto include = [&](Cell cell) {
    window.low = {std::clamp(cell.x - 1, 1, window.low.x), std::clamp(cell.y - 1, 1, window.low.y)};
    window.high = {std::clamp(cell.x + 1, window.high.x, first.width),
                   std::clamp(cell.y + 1, window.high.y, first.height)};
  };
  for (const karel::World* world : states) {
    include(world->karel.cell);
    std::ranges::for_each(world->piles, include, &karel::Pile::cell);
    std::ranges::for_each(world->walls, include, &karel::Wall::cell);
    std::ranges::for_each(world->marks, include);
  }
  std::ranges::for_each(trail, include, &Trail::value_type::first);
  return window;
}

void add_world(report::Document& document, const karel::World& world, Window window, const Trail& trail,
               std::int32_t longest_side) {
  const Window whole = window;
  narrow(window.low.x, window.high.x, world.karel.cell.x, longest_side);
  narrow(window.low.y, window.high.y, world.karel.cell.y, longest_side);
  report::Grid grid(window.high.x - window.low.x + 1, window.high.y - window.low.y + 1);
  grid.first_number = {window.low.x, window.low.y};
  for (int y = 0; y < grid.height; ++y) {
    for (int x = 0; x < grid.width; ++x) {
      grid.at(x, y) = picture_of(world, trail, {window.low.x + x, window.low.y + y});
    }
  }
  document.add(report::draw(grid));
  if (window.low != whole.low || window.high != whole.high) {
    document.say(messages::karel_command::only_near_karel(cell_text(whole.low), cell_text(whole.high)));
  }
}

}  // namespace jugada::commands
