#pragma once

#include <string_view>

#include "jugada/core/message.hpp"

namespace jugada::karel {

/// Holds a warning, with the word that JSON gives it.
struct Notice {
  std::string_view code;
  Message message;
};

}  // namespace jugada::karel
