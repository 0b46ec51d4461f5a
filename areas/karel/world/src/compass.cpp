#include "jugada/karel_world/compass.hpp"

#include "jugada/messages/karel_world.hpp"

namespace jugada::karel {

std::string cell_text(Cell cell) { return "(" + std::to_string(cell.x) + "," + std::to_string(cell.y) + ")"; }

Message in_words(Direction direction) {
  namespace say = messages::karel_world;
  return std::array{say::west, say::north, say::east, say::south}.at(static_cast<std::size_t>(direction))();
}

}  // namespace jugada::karel
