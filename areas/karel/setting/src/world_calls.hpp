#pragma once

#include <nlohmann/json.hpp>
#include <string>

#include "jugada/karel_world/text_world.hpp"

namespace jugada::karel {

/// Makes one call of the script's `World`, given as its name and its arguments. The first is `World` or `parse`. The
/// world is left to be normalized. Throws `InputError`.
void apply_call(TextWorld& made, const std::string& name, const nlohmann::json& arguments);

}  // namespace jugada::karel
