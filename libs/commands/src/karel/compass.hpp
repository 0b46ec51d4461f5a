#pragma once

/// Cells and directions in answers, for Karel and Rebelde alike.

#include <array>
#include <string>
#include <string_view>

#include "jugada/karel_world/world.hpp"
#include "jugada/messages/karel_command.hpp"

namespace jugada::commands {

inline std::string cell_text(karel::Cell cell) {
  return "(" + std::to_string(cell.x) + "," + std::to_string(cell.y) + ")";
}

inline std::string_view json_name(karel::Direction direction) {
  return std::to_array<std::string_view>({"west", "north", "east", "south"}).at(static_cast<std::size_t>(direction));
}

inline Message in_words(karel::Direction direction) {
  namespace say = messages::karel_command;
  return std::array{say::west, say::north, say::east, say::south}.at(static_cast<std::size_t>(direction))();
}

}  // namespace jugada::commands
