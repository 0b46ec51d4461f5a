#pragma once

#include <string_view>

#include "jugada/karel_world/text_world.hpp"

namespace jugada::karel {

/// Reads the bytes that a link of ReKarel's has in base 64. Throws `InputError` if they are cut short or are no world.
TextWorld read_binary_world(std::string_view bytes);

}  // namespace jugada::karel
