#pragma once

/// Writes cells and directions as a sentence names them.

#include <string>

#include "jugada/core/message.hpp"
#include "jugada/karel_world/world.hpp"

namespace jugada::karel {

/// Returns text such as `(3,1)`.
std::string cell_text(Cell cell);
Message in_words(Direction direction);

}  // namespace jugada::karel
