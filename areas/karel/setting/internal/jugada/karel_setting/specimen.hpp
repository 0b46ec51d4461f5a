#pragma once

#include <optional>
#include <string>

#include "jugada/karel_setting/world_size.hpp"
#include "jugada/karel_world/result.hpp"

namespace jugada::karel {

/// Holds a case of a package, to learn from.
struct Specimen {
  std::string name;
  std::string group;
  std::string subtask;  // Cases that have the same one are taken to obey the same conditions.
  World world;
  WorldSize size;
  std::optional<Result> result;  // It is the reference's, if that ends normally.
  bool is_disputed = false;      // The stored output contradicts the reference.
};

}  // namespace jugada::karel
