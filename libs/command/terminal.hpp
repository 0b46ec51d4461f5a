#pragma once

#include <string>

#include "call.hpp"

namespace jugada::commands {

/// Prepares text for standard output. Programs, results and JSON quote the user's files, and a terminal would obey the
/// control characters in them; a pipe or a file gets the text as it is.
std::string safe_for_terminal(Call& call, std::string text);

}  // namespace jugada::commands
