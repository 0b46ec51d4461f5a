#pragma once

/// These change a normalized world, and leave it so.

#include <cstdint>

#include "jugada/karel_setting/property.hpp"

namespace jugada::karel {

constexpr Axis other_than(Axis axis) { return axis == Axis::x ? Axis::y : Axis::x; }
constexpr std::int32_t Cell::*coordinate_on(Axis axis) { return axis == Axis::x ? &Cell::x : &Cell::y; }
constexpr std::int32_t World::*side_on(Axis axis) { return axis == Axis::x ? &World::width : &World::height; }

/// Names consecutive columns, along x, or rows.
struct Band {
  Axis axis = Axis::x;
  std::int32_t first = 1;
  std::int32_t count = 1;

  std::int32_t end() const { return first + count; }
};

/// A count of 0 removes the pile.
void set_pile(World& world, Cell cell, Beepers count);
/// Does nothing on the border.
void toggle_wall(World& world, Wall wall);

/// Closes the gap, and merges the two walls around it. If Karel stood there, he stands on what takes its place. A world
/// that `keeps_size` gets empty lines at its far side. Requires that a line remains.
void delete_band(World& world, Band band, bool keeps_size);
/// Puts so many copies of the band after it. A world that `keeps_size` loses the lines pushed out. Karel may then be
/// outside.
void repeat_band(World& world, Band band, std::int32_t copies, bool keeps_size);
/// Removes the piles of the band from one line across it, and slides the rest of that line back.
void slide_line(World& world, Band band, std::int32_t line);

}  // namespace jugada::karel
