#pragma once

#include <cstdint>
#include <map>
#include <vector>

#include "jugada/karel_world/world.hpp"
#include "jugada/report/document.hpp"

namespace jugada::commands {

/// A window is a rectangle of cells, corners included.
struct Window {
  karel::Cell low;
  karel::Cell high;
};

/// Maps each cell that Karel left to the sides by which he did.
using Trail = std::map<karel::Cell, std::uint8_t>;

inline constexpr std::int32_t kLongestSideShown = 30;   // This bound is for a screen.
inline constexpr std::int32_t kLongestSideDrawn = 200;  // This one is for a file.

/// Returns the part that any of these states of one world uses, with a margin.
Window part_in_use(const std::vector<const karel::World*>& states, const Trail& trail = {});

/// Draws the window; if a side of it is too long, the part of it around Karel, and says so.
void add_world(report::Document& document, const karel::World& world, Window window, const Trail& trail = {},
               std::int32_t longest_side = kLongestSideShown);

}  // namespace jugada::commands
