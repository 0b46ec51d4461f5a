#pragma once

/// Rewrites a program as another text of the same program. Both functions require a compilation with no errors, and
/// compile their result to check that it runs the same instructions. They throw `LimitReached` if it is too large to
/// compile.

#include <string>

#include "jugada/karel_lang/compile.hpp"

namespace jugada::karel {

/// Returns the source in the one layout, as UTF-8 with LF. Only white space changes, so formatting twice is formatting
/// once.
std::string format(const Compilation& source);

/// Returns the source in the other language, formatted, with its comments. A name changes only if that language would
/// refuse it or confuse it with another. A program that only ReKarel accepts stays so, since the dialects count steps
/// differently.
std::string translate(const Compilation& source, Syntax target);

}  // namespace jugada::karel
