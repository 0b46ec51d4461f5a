#include "jugada/karel_setting/world_size.hpp"

#include <algorithm>

#include "jugada/core/random.hpp"

namespace jugada::karel {

Cell far_corner(const World& world) {
  Cell corner = world.karel.cell;
  const auto include = [&](Cell cell) { corner = {std::max(corner.x, cell.x), std::max(corner.y, cell.y)}; };
  std::ranges::for_each(world.piles, include, &Pile::cell);
  std::ranges::for_each(world.walls, include, &Wall::cell);
  return corner;
}

WorldSize size_of(const World& world) {
  const Cell corner = far_corner(world);
  WorldSize size{std::ssize(world.piles) + std::ssize(world.walls), std::int64_t{world.width} * world.height,
                 std::int64_t{corner.x} * corner.y};
  for (const Pile& pile : world.piles) {
    size.beepers += pile.count == kInfinite ? 0 : pile.count;
  }
  return size;
}

std::uint64_t digest_of(const World& world, std::uint64_t seed) {
  std::uint64_t digest = seed;
  const auto add = [&](std::uint64_t value) { digest = Random(digest ^ value).next(); };
  // Cells number under 2^27, so a cell and a count fit one word.
  const auto add_at = [&](Cell cell, std::uint64_t value) {
    add((static_cast<std::uint64_t>(cell.y - 1) * world.width + cell.x) << 32 | value);
  };
  const Limits& limits = world.limits;
  const Dumps& dumps = world.dumps;
  add_at({world.width, world.height}, world.width);
  add_at(world.karel.cell, world.karel.bag);
  auto flags = static_cast<std::uint64_t>(world.karel.direction);
  for (const bool flag :
       {dumps.marked_piles, dumps.all_piles, dumps.position, dumps.direction, dumps.bag, world.prints_whole_piles}) {
    flags = 2 * flags + (flag ? 1 : 0);
  }
  for (const Action action : kActions) {
    flags = 2 * flags + (dumps.counts[action] ? 1 : 0);
    add(limits.caps[action]);
  }
  for (const std::uint64_t number : {flags, limits.steps, limits.depth, limits.memory, limits.arguments,
                                     std::uint64_t{world.piles.size()}, std::uint64_t{world.walls.size()}}) {
    add(number);
  }
  for (const auto& [cell, count] : world.piles) {
    add_at(cell, count);
  }
  for (const auto& [cell, side] : world.walls) {
    add_at(cell, static_cast<std::uint64_t>(side));
  }
  for (const Cell cell : world.marks) {
    add_at(cell, 0);
  }
  return digest;
}

}  // namespace jugada::karel
