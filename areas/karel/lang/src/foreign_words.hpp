#pragma once

#include <optional>
#include <string_view>

#include "jugada/karel_lang/words.hpp"

namespace jugada::karel {

/// Returns what a word or a sign means in the other Karel language, in C or Python, or in everyday speech, or nothing
/// if `syntax` has no word for it.
std::optional<Word> foreign_meaning(std::string_view typed, Syntax syntax);

}  // namespace jugada::karel
