#pragma once

#include <map>
#include <string>

#include "jugada/core/message.hpp"
#include "jugada/karel_lang/compile.hpp"

namespace jugada::karel {

/// Returns the files of a small problem that works, by their paths. Its cases are those that its generator makes with
/// the seed 1. The statement is in Spanish, as omegaUp asks, and the comments are in `language`.
std::map<std::string, std::string> starter_problem(Syntax syntax, Language language);

}  // namespace jugada::karel
