#pragma once

#include <string_view>
#include <vector>

#include "jugada/karel_lang/compile.hpp"
#include "jugada/karel_lang/tree.hpp"

namespace jugada::karel {

/// A habit from another language, such as `for`, a variable or `//` in Pascal, is one slip and causes several errors.
/// This puts one error that names it in their place, on the same line.
void blame_habits(std::string_view text, const Tree& tree, std::vector<CompileError>& errors);

}  // namespace jugada::karel
