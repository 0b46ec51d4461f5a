#pragma once

#include <vector>

#include "jugada/games/rules.hpp"

namespace jugada::commands {

/// Says what a move of a built-in game or an octal code is. It says nothing of a rule, which speaks for itself.
std::vector<Message> moves_in_words(const games::Rules& rules);

}  // namespace jugada::commands
