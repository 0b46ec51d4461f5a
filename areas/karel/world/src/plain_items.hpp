#pragma once

/// Nearly all of a world file is piles, walls and marks, most often in the one spelling that the editors write.
/// Reading those directly is several times faster than building their XML nodes, which take seven times their text.

#include <algorithm>
#include <cstddef>
#include <string_view>
#include <vector>

#include "jugada/karel_world/world.hpp"

namespace jugada::karel {

struct PlainItems {
  std::size_t tag = 0;      // The name of the first `<mundo` starts here. It may be no element: a comment can hold it.
  std::size_t begin = 0;    // The items are all the text from here, just after that tag...
  std::size_t end = 0;      // ...to here, where something else starts.
  std::vector<Pile> piles;  // These three are in the order of the file, and mean the same in both dialects.
  std::vector<Wall> walls;
  std::vector<Cell> marks;
};

/// Never fails: it stops at the first thing that it does not know.
PlainItems read_plain_items(std::string_view text);

/// The judges read a `pared` as one unit long, whatever the distance between its two corners.
constexpr bool is_long_wall(std::int32_t start, std::int32_t end) { return start - end > 1 || end - start > 1; }
constexpr Wall horizontal_wall(Cell corner, std::int32_t x2) {
  return {{std::min(corner.x, x2) + 1, corner.y}, Direction::north};
}
constexpr Wall vertical_wall(Cell corner, std::int32_t y2) {
  return {{corner.x, std::min(corner.y, y2) + 1}, Direction::east};
}

}  // namespace jugada::karel
