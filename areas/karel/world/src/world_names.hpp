#pragma once

/// Knows the names that a world's XML may hold. The judges skip any other, so a misspelt one would change the world
/// unseen.

#include <optional>
#include <pugixml.hpp>

#include "jugada/core/message.hpp"

namespace jugada::karel {

struct UnknownName {
  Message message;
  bool is_slip = false;  // It was meant as a name that matters, and so the world is not what its author wrote.
};

/// Looks at the element's name, and at those of its attributes.
std::optional<UnknownName> find_unknown_name(pugi::xml_node element);

}  // namespace jugada::karel
