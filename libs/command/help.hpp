#pragma once

#include "arguments.hpp"
#include "jugada/report/document.hpp"

namespace jugada::commands {

/// Returns the help for the command, the area or the whole program, as far as the arguments go. It ends with an example
/// that runs.
report::Document help(const Arguments& arguments, Language language);

}  // namespace jugada::commands
