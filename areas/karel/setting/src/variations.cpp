#include "variations.hpp"

#include <algorithm>

#include "descent.hpp"
#include "edits.hpp"

namespace jugada::karel {
namespace {

enum class Filling : std::uint8_t { least, most, rising, falling, random, sorted, shuffled, few };
constexpr int kFillings = static_cast<int>(Filling::few) + 1;

template <typename Item>
Item& one_of(std::vector<Item>& items, Random& random) {
  return items[random.next() % items.size()];
}

Beepers value_in(const Range& range, std::int64_t wanted) {
  return static_cast<Beepers>(std::clamp(wanted, range.low, std::max(range.low, range.high)));
}

/// Small values come up often, since they make ties.
Beepers random_value(const Range& range, Random& random) {
  const auto values = static_cast<std::uint64_t>(std::max<std::int64_t>(range.high - range.low + 1, 1));
  const auto offset = static_cast<std::int64_t>(random.next() % (random.one_in(2) ? values : 4));
  return value_in(range, random.one_in(8) ? range.high : range.low + offset);
}

/// Gives new values to the finite piles that pass the test.
template <typename IsInside>
void refill(World& world, Filling filling, const Shape& shape, Random& random, IsInside is_inside) {
  std::vector<Pile*> piles;
  for (Pile& pile : world.piles) {
    if (pile.count != kInfinite && is_inside(pile.cell)) {
      piles.push_back(&pile);
    }
  }
  std::vector<std::int64_t> offsets;  // They count from each pile's least value.
  for (const Pile* pile : piles) {
    const Range range = shape.values_at(pile->cell);
    const auto values = static_cast<std::uint64_t>(std::max<std::int64_t>(range.high - range.low + 1, 1));
    const bool is_drawn = filling == Filling::random || filling == Filling::sorted || filling == Filling::few;
    offsets.push_back(is_drawn ? static_cast<std::int64_t>(random.next() % (filling == Filling::few ? 3 : values))
                      : filling == Filling::least ? 0
                      : filling == Filling::most  ? static_cast<std::int64_t>(values)
                                                  : std::ssize(offsets));
  }
  if (filling == Filling::sorted) {
    std::ranges::sort(offsets);
  } else if (filling == Filling::falling) {
    std::ranges::reverse(offsets);
  }
  for (std::size_t left = offsets.size(); filling == Filling::shuffled && left > 1; --left) {
    std::swap(offsets[left - 1], offsets[random.next() % left]);
  }
  for (std::size_t index = 0; index < piles.size(); ++index) {
    const Range range = shape.values_at(piles[index]->cell);
    piles[index]->count = value_in(range, range.low + offsets[index]);
  }
}

std::int32_t longest_side(const Shape& shape, Axis axis) {
  return static_cast<std::int32_t>(shape.range_of({axis == Axis::x ? Trait::width : Trait::height}, Reach::far).high);
}

/// Calls `offer` with the ways to make the world reach `short_by` cells from the far wall of the longest world.
template <typename Offer>
void stretch(const World& start, Axis axis, std::int32_t short_by, const Shape& shape, Offer offer) {
  const auto coordinate = coordinate_on(axis);
  const std::int32_t side = start.*side_on(axis);
  const std::int32_t longest = longest_side(shape, axis);
  const std::int32_t last = far_corner(start).*coordinate;
  const auto repeated = [&](std::int32_t line, std::int32_t copies, bool keeps_size) {
    World world = start;
    repeat_band(world, {axis, line, 1}, std::max(copies, 0), keeps_size);
    return world;
  };
  offer(repeated(last, side - short_by - last, true));
  if (side < longest) {
    offer(repeated(last, longest - short_by - side, false));
    offer(repeated(side, longest - short_by - side, false));
  }
  // A list may share its last line with something else, such as a parameter, and has then to grow alone.
  if (const auto end =
          std::ranges::max_element(start.piles, {}, [&](const Pile& pile) { return pile.cell.*coordinate; });
      end != start.piles.end()) {
    World world = start;
    for (Pile pile = *end; ++(pile.cell.*coordinate) <= side - short_by;) {
      world.piles.push_back(pile);
    }
    world.normalize();
    offer(std::move(world));
  }
}

/// Returns a cell in or next to the part in use.
Cell random_cell(const World& world, Random& random) {
  const Cell corner = random.one_in(4) ? Cell{world.width, world.height} : far_corner(world);
  return {random.between(1, std::min(corner.x + 1, world.width)),
          random.between(1, std::min(corner.y + 1, world.height))};
}

Direction random_side(Random& random) { return kDirections.at(random.between(0, 3)); }

void vary_lines(World& world, const Shape& shape, Random& random) {
  const Axis first_axis = kAxes.at(random.between(0, 1));
  const bool is_square = shape.keeps({Trait::square}) && !shape.is_fixed(Axis::x);
  const bool deletes = random.one_in(2);
  const int boldness = random.one_in(6) ? 64 : random.between(1, 2);
  const std::int32_t wanted = random.between(1, boldness);
  const std::int32_t copies = deletes || wanted > 2 ? 1 : random.one_in(12) ? random.between(1, 50) : 1;
  for (const Axis axis : {first_axis, other_than(first_axis)}) {
    const std::int32_t side = world.*side_on(axis);
    const bool is_fixed = shape.is_fixed(axis);
    const std::int32_t extent = is_fixed ? far_corner(world).*coordinate_on(axis) : side;
    const std::int32_t count = std::min(wanted, deletes ? std::min(extent, side - 1) : extent);
    if (count > 0 && (deletes || is_fixed || side + count * copies <= longest_side(shape, axis))) {
      const Band band{axis, random.between(1, extent - count + 1), count};
      deletes ? delete_band(world, band, is_fixed) : repeat_band(world, band, copies, is_fixed);
    }
    if (!is_square) {
      break;
    }
  }
}

void vary_piles(World& world, const Shape& shape, Random& random) {
  const Pile chosen = one_of(world.piles, random);
  const Axis axis = kAxes.at(random.between(0, 1));
  const auto filling = static_cast<Filling>(random.between(0, kFillings - 1));
  switch (random.between(0, 8)) {
    case 0: refill(world, filling, shape, random, [](Cell /*cell*/) { return true; }); break;
    case 1:
      refill(world, filling, shape, random,
             [&](Cell cell) { return cell.*coordinate_on(axis) == chosen.cell.*coordinate_on(axis); });
      break;
    case 2: set_pile(world, chosen.cell, random_value(shape.values_at(chosen.cell), random)); break;
    case 3:
      set_pile(world, chosen.cell,
               value_in(shape.values_at(chosen.cell),
                        std::int64_t{one_of(world.piles, random).count} + random.between(-1, 1)));
      break;
    case 4: {
      Pile& other = one_of(world.piles, random);
      set_pile(world, chosen.cell, std::exchange(other.count, chosen.count));
      break;
    }
    case 5:
      if (const Cell target =
              random.one_in(2) ? random_cell(world, random) : neighbour(chosen.cell, random_side(random));
          world.contains(target)) {
        set_pile(world, chosen.cell, 0);
        set_pile(world, target, chosen.count);
      }
      break;
    case 6:
      if (const Cell target = neighbour(chosen.cell, random_side(random)); world.contains(target)) {
        set_pile(world, target, random_value(shape.values_at(target), random));
      }
      break;
    case 7:
      slide_line(world, {axis, chosen.cell.*coordinate_on(axis), 1}, chosen.cell.*coordinate_on(other_than(axis)));
      break;
    default: set_pile(world, chosen.cell, 0);
  }
}

}  // namespace

void for_each_edge(const Specimen& start, std::size_t origin, const Shape& shape, Random& random,
                   const std::function<void(World)>& offer, Budget& budget) {
  const auto offer_refilled = [&](const World& world) {
    offer(world);
    for (int filling = 0; filling < kFillings && !world.piles.empty(); ++filling) {
      World refilled = world;
      refill(refilled, static_cast<Filling>(filling), shape, random, [](Cell /*cell*/) { return true; });
      offer(std::move(refilled));
    }
  };
  const auto least_from = [&](const World& world, Reach reach) {
    return shrink_world(
               world, origin, shape, reach, [](const World& /*smaller*/) { return true; }, budget)
        .world;
  };
  const World near = least_from(start.world, Reach::near);
  const World far = least_from(near, Reach::far);
  offer_refilled(far);
  offer_refilled(near);
  for (const World* world : {&near, &start.world}) {
    for (const Axis axis : kAxes) {
      stretch(*world, axis, 0, shape, offer_refilled);
      stretch(*world, axis, 1, shape, offer_refilled);
    }
  }
}

void bound_piles(World& world, const Shape& shape) {
  Beepers most = kInfinite;
  for (const auto& [trait, bound] : {std::pair(Trait::piles_within_width, static_cast<Beepers>(world.width)),
                                     std::pair(Trait::piles_within_height, static_cast<Beepers>(world.height)),
                                     std::pair(Trait::piles_within_count, static_cast<Beepers>(world.piles.size()))}) {
    most = shape.keeps({trait}) ? std::min(most, bound) : most;
  }
  for (Pile& pile : world.piles) {
    pile.count = pile.count == kInfinite ? kInfinite : std::min(pile.count, most);
  }
}

void vary(World& world, const Shape& shape, Random& random) {
  const Layout& layout = shape.layout();
  for (;;) {
    const int choice = random.between(0, 12);
    if (choice < 4) {
      vary_lines(world, shape, random);
    } else if (choice < 8 && !world.piles.empty()) {
      vary_piles(world, shape, random);
    } else if (choice == 8 && shape.keeps({Trait::pile_values})) {
      const Cell cell = random_cell(world, random);
      set_pile(world, cell, random_value(shape.values_at(cell), random));
    } else if (choice == 9 && layout.start_varies) {
      world.karel.cell = shape.keeps({Trait::karel_x}) && shape.keeps({Trait::karel_y}) ? world.karel.cell
                                                                                        : random_cell(world, random);
      world.karel.direction = shape.keeps({Trait::karel_heading}) ? world.karel.direction : random_side(random);
    } else if (choice == 10 && layout.has_walls) {
      toggle_wall(world, {random_cell(world, random), random_side(random)});
    } else if (choice == 11 && layout.has_walls) {
      // Toggling a cell's four sides moves a line of walls around it, and keeps that line unbroken.
      const Cell near = world.walls.empty() ? world.karel.cell : one_of(world.walls, random).cell;
      const Cell cell = random.one_in(2) ? near : neighbour(near, random_side(random));
      std::ranges::for_each(kDirections, [&](Direction side) { toggle_wall(world, {cell, side}); });
    } else if (choice == 12 && layout.bag_varies && world.karel.bag != kInfinite) {
      world.karel.bag = random_value(shape.range_of({Trait::bag}, Reach::near), random);
    } else {
      continue;
    }
    return;
  }
}

}  // namespace jugada::karel
