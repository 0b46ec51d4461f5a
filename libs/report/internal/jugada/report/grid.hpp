#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "jugada/report/document.hpp"

namespace jugada::report {

enum class Side : std::uint8_t { west, north, east, south };

/// Holds a rectangle of cells, such as a maze or a part of Karel's world. Cells count from 0 at the lower left.
struct Grid {
  struct Cell {
    std::string label;
    std::optional<Side> robot;  // A robot here faces this way.
    std::uint8_t walls = 0;     // Bit s is for `Side` s. A wall may be on either cell, or on both.
    bool is_shaded = false;
    std::size_t badge = 0;   // It is shown small beside the label, unless it is 0.
    std::uint8_t trail = 0;  // A walk crossed these sides, in any order. Both cells of a side have it.
  };
  struct Position {
    int x = 0;
    int y = 0;
  };

  Grid(int columns, int rows) : width(columns), height(rows), cells(static_cast<std::size_t>(columns) * rows) {}

  Cell& at(int x, int y) { return cells[static_cast<std::size_t>(y) * width + x]; }
  const Cell& at(int x, int y) const { return cells[static_cast<std::size_t>(y) * width + x]; }

  int width;
  int height;
  std::vector<Cell> cells;
  Position first_number{1, 1};  // The axes give the lower-left cell these numbers.
  std::vector<Position> path;   // Each is next to the one before.
};

/// The characters show walls, the path and the badges. With `is_compact` they are one a cell: the path, as a line in
/// which `*` is a badge, and the labels, which must be one character long.
Figure draw(const Grid& grid, bool is_compact = false);

}  // namespace jugada::report
