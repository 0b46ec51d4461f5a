#pragma once

/// macOS may store an accented letter as two characters, in a program and in the name of a file.

#include <string>
#include <string_view>

namespace jugada::karel {

/// The Latin-1 letter that a plain letter and a combining accent make, or 0.
char32_t composed(char32_t letter, char32_t accent);

/// With each such pair as one letter. Requires UTF-8.
std::string with_composed_accents(std::string_view text);

}  // namespace jugada::karel
