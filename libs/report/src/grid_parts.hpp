#pragma once

/// Declares the two pictures of a grid, and what they share.

#include "jugada/report/grid.hpp"

namespace jugada::report {

Listing in_characters(const Grid& grid, bool is_compact);
Drawing in_shapes(const Grid& grid);

inline unsigned bit(Side side) { return 1U << static_cast<unsigned>(side); }

inline bool has_wall(const Grid& grid, int x, int y, Side side) {
  return x >= 0 && y >= 0 && x < grid.width && y < grid.height && (grid.at(x, y).walls & bit(side)) != 0;
}

/// Whether a wall leaves the corner at the lower left of cell (x, y), eastwards or northwards.
inline bool runs_east(const Grid& grid, int x, int y) {
  return has_wall(grid, x, y, Side::south) || has_wall(grid, x, y - 1, Side::north);
}
inline bool runs_north(const Grid& grid, int x, int y) {
  return has_wall(grid, x, y, Side::west) || has_wall(grid, x - 1, y, Side::east);
}

}  // namespace jugada::report
