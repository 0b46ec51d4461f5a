#pragma once

#include <vector>

#include "jugada/karel_world/world.hpp"
#include "jugada/report/document.hpp"

namespace jugada::commands {

/// A rectangle of cells, corners included.
struct Window {
  karel::Cell low;
  karel::Cell high;
};

/// The part that any of these states of one world uses, with a margin.
Window part_in_use(const std::vector<const karel::World*>& states);

/// Draws the window; if that is too large to read, the part of it around Karel, and says so.
void add_world(report::Document& document, const karel::World& world, Window window);

}  // namespace jugada::commands
