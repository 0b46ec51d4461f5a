#pragma once

#include <string_view>
#include <vector>

#include "jugada/karel_lang/compile.hpp"

namespace jugada::karel {

/// A Pascal keyword typed with spaces, as in `gira izquierda`, is one slip and causes several errors. This puts one
/// error that names it in their place.
void blame_missing_hyphens(std::string_view text, std::vector<CompileError>& errors);

}  // namespace jugada::karel
