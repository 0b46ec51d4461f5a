#include <algorithm>
#include <string>
#include <utility>

#include "jugada/core/error.hpp"
#include "jugada/karel_world/compass.hpp"
#include "jugada/messages/rebelde.hpp"
#include "jugada/rebelde/maze.hpp"

namespace jugada::rebelde {
namespace {

namespace say = messages::rebelde;
using karel::World;

void check_protrusion(const World& world) {
  const Cell home = world.karel.cell;
  for (const Direction side : karel::kDirections) {
    if (world.has_wall(home, side) == (side == Direction::north)) {
      throw InputError(say::bad_protrusion(cell_text(home)));
    }
  }
  if (world.pile_at(home) == karel::kInfinite) {
    throw InputError(say::infinite_changes(cell_text(home)));
  }
}

/// Holds the cells that Karel can walk to from the maze's first cell.
class Room {
 public:
  Room(const World& world, Cell first)
      : first_(first), across_(std::min(kLongestSide, world.width - first.x + 1)), last_(first) {
    const std::int32_t along = std::min(kLongestSide, world.height - first.y + 1);
    seen_.resize(static_cast<std::size_t>(across_) * along);
    seen_.front() = true;
    bool is_too_large = false;
    for (std::vector<Cell> pending{first}; !pending.empty();) {
      const Cell cell = pending.back();
      pending.pop_back();
      last_ = {std::max(last_.x, cell.x), std::max(last_.y, cell.y)};
      for (const Direction side : karel::kDirections) {
        const Cell next = neighbour(cell, side);
        if (world.has_wall(cell, side) || next == world.karel.cell) {
          continue;
        }
        if (next.x < first.x || next.y < first.y) {
          throw InputError(say::leaks(cell_text(cell), cell_text(next)));
        }
        if (next.x - first.x >= across_ || next.y - first.y >= along) {
          is_too_large = true;
        } else if (!contains(next)) {
          seen_[index(next)] = true;
          pending.push_back(next);
        }
      }
    }
    if (is_too_large) {
      throw LimitReached(Limit::size, say::too_large(kLongestSide));
    }
  }

  /// Returns the north-east corner of the rectangle around the room.
  Cell last() const { return last_; }
  /// Requires a cell of that rectangle.
  bool contains(Cell cell) const { return seen_[index(cell)]; }

 private:
  std::size_t index(Cell cell) const {
    return static_cast<std::size_t>(cell.y - first_.y) * across_ + cell.x - first_.x;
  }

  Cell first_;
  std::int32_t across_;
  Cell last_;
  std::vector<bool> seen_;
};

std::uint8_t digit_at(const World& world, const Room& room, Cell cell) {
  if (!room.contains(cell)) {
    throw InputError(say::not_a_rectangle(cell_text(cell)));
  }
  for (const Direction side : {Direction::north, Direction::east}) {
    const Cell next = neighbour(cell, side);
    if (next.x <= room.last().x && next.y <= room.last().y && world.has_wall(cell, side)) {
      throw InputError(say::inner_wall(cell_text(cell), cell_text(next)));
    }
  }
  const karel::Beepers count = world.pile_at(cell);
  if (count > 4) {
    throw InputError(say::bad_pile(cell_text(cell), count == karel::kInfinite ? "INFINITO" : std::to_string(count)));
  }
  return static_cast<std::uint8_t>(count);
}

}  // namespace

ContestMaze maze_in(const World& world) {
  check_protrusion(world);
  const Cell first = neighbour(world.karel.cell, Direction::north);
  const Room room(world, first);
  std::vector<std::uint8_t> digits;
  for (std::int32_t y = first.y; y <= room.last().y; ++y) {
    for (std::int32_t x = first.x; x <= room.last().x; ++x) {
      digits.push_back(digit_at(world, room, {x, y}));
    }
  }
  return {Maze(room.last().x - first.x + 1, std::move(digits)), world.pile_at(world.karel.cell), world.karel.cell};
}

}  // namespace jugada::rebelde
