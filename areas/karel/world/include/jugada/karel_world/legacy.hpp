#pragma once

/// Reads the binary files of the old Windows Karel. Both readers throw `InputError`.

#include <string_view>

#include "jugada/karel_world/world.hpp"

namespace jugada::karel {

bool has_mdo_signature(std::string_view bytes);

/// Returns the world of an `.mdo` file, with the default limits and no dump.
World read_mdo(std::string_view bytes);

/// Returns the world with the limits, the dumps and the marked cells of a `.kec` file.
World with_kec(World world, std::string_view bytes);

}  // namespace jugada::karel
