#pragma once

/// Writes cells and directions in answers, for Karel and Rebelde alike.

#include <array>
#include <string_view>

#include "jugada/karel_world/compass.hpp"

namespace jugada::commands {

using karel::cell_text;
using karel::in_words;

inline std::string_view json_name(karel::Direction direction) {
  return std::to_array<std::string_view>({"west", "north", "east", "south"}).at(static_cast<std::size_t>(direction));
}

}  // namespace jugada::commands
