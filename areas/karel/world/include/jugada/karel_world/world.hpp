#pragma once

/// Karel's world is a value. It lists what is there, so its size does not depend on how many cells are empty.

#include <array>
#include <compare>
#include <cstddef>
#include <cstdint>
#include <limits>
#include <string>
#include <string_view>
#include <vector>

namespace jugada::karel {

/// Directions are numbered as in the bytecode.
enum class Direction : std::uint8_t { west, north, east, south };
inline constexpr std::array<Direction, 4> kDirections = {Direction::west, Direction::north, Direction::east,
                                                         Direction::south};

constexpr Direction turned_right(Direction from, int times = 1) {
  return static_cast<Direction>((static_cast<int>(from) + times) & 3);
}
constexpr Direction turned_left(Direction from) { return turned_right(from, 3); }
constexpr Direction opposite(Direction from) { return turned_right(from, 2); }
/// Returns the direction's bit in a set of walls.
constexpr std::uint8_t bit_of(Direction side) { return static_cast<std::uint8_t>(1U << static_cast<unsigned>(side)); }
/// Returns the name that the files use: `OESTE`, `NORTE`, `ESTE` or `SUR`.
std::string_view xml_name(Direction direction);

/// (1, 1) is the south-west cell; x grows east and y north. Cells are ordered by y, then x.
struct Cell {
  std::int32_t x = 1;
  std::int32_t y = 1;

  friend bool operator==(Cell, Cell) = default;
  /// Cells sort by row and then by column. One number holds both, so that comparing takes no branch.
  friend std::strong_ordering operator<=>(Cell a, Cell b) {
    const auto place = [](Cell cell) { return (std::int64_t{cell.y} << 32) | (cell.x ^ 0x8000'0000U); };
    return place(a) <=> place(b);
  }
};

constexpr Cell neighbour(Cell cell, Direction side) {
  constexpr std::array<Cell, 4> kSteps = {{{-1, 0}, {0, 1}, {1, 0}, {0, -1}}};
  const Cell step = kSteps.at(static_cast<std::size_t>(side));
  return {cell.x + step.x, cell.y + step.y};
}

using Beepers = std::uint32_t;
inline constexpr Beepers kInfinite = std::numeric_limits<Beepers>::max();

struct Pile {
  Cell cell;
  Beepers count = 0;
  friend bool operator==(const Pile&, const Pile&) = default;
};

struct Wall {
  Cell cell;
  Direction side = Direction::north;
  friend auto operator<=>(const Wall&, const Wall&) = default;
};

struct Robot {
  Cell cell;
  Direction direction = Direction::north;
  Beepers bag = 0;
  friend bool operator==(const Robot&, const Robot&) = default;
};

enum class Action : std::uint8_t { move, turn, pick, drop };
inline constexpr std::array<Action, 4> kActions = {Action::move, Action::turn, Action::pick, Action::drop};
/// Returns the name that the files use: `AVANZA`, `GIRA_IZQUIERDA`, `COGE_ZUMBADOR` or `DEJA_ZUMBADOR`.
std::string_view xml_name(Action action);

template <typename Value>
struct PerAction {
  std::array<Value, 4> values{};

  Value& operator[](Action action) { return values[static_cast<std::size_t>(action)]; }
  const Value& operator[](Action action) const { return values[static_cast<std::size_t>(action)]; }
  friend bool operator==(const PerAction&, const PerAction&) = default;
};

inline constexpr std::uint64_t kNoLimit = std::numeric_limits<std::uint64_t>::max();

struct Limits {
  std::uint64_t steps = 10'000'000;  // The run stops when the count reaches this.
  std::uint64_t depth = 65'000;      // It also stops when this many calls are open.
  std::uint64_t memory = 65'000;     // In ReKarel, open calls may hold this many arguments, at least one a call.
  std::uint64_t arguments = 5;       // In ReKarel, one call may have this many arguments.
  PerAction<std::uint64_t> caps{{kNoLimit, kNoLimit, kNoLimit, kNoLimit}};
  friend bool operator==(const Limits&, const Limits&) = default;
};

/// Says what the result shows.
struct Dumps {
  bool marked_piles = false;
  bool all_piles = false;
  bool position = false;
  bool direction = false;
  bool bag = false;
  PerAction<bool> counts;
  friend bool operator==(const Dumps&, const Dumps&) = default;
};

inline constexpr std::int64_t kMostCells = 100'000'000;

struct World {
  std::string name = "mundo_0";
  std::string program_name = "p1";
  std::int32_t width = 1;
  std::int32_t height = 1;
  // The three lists are ascending, with no repeats and nothing outside the world; `normalize` makes them so.
  std::vector<Pile> piles;  // None is empty.
  std::vector<Wall> walls;  // Only inner walls are listed, each as the north or east side of a cell.
  std::vector<Cell> marks;  // `Dumps::marked_piles` shows these cells.
  Robot karel;
  Limits limits;
  Dumps dumps;
  bool prints_whole_piles = false;  // If this is false, the result has piles modulo 65536.

  bool contains(Cell cell) const { return cell.x >= 1 && cell.x <= width && cell.y >= 1 && cell.y <= height; }
  /// These take logarithmic time. The border is a wall.
  Beepers pile_at(Cell cell) const;
  bool has_wall(Cell cell, Direction side) const;
  bool is_marked(Cell cell) const;

  /// Of several piles on one cell, the last stays.
  void normalize();

  friend bool operator==(const World&, const World&) = default;
};

}  // namespace jugada::karel
