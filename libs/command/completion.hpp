#pragma once

#include "call.hpp"

namespace jugada::commands {

/// Answers `jugada complete -- WORD...`, which the shells' completion scripts ask. It lists what the last word may
/// become, each on a line with a tab and its meaning. An empty list leaves it to the shell to offer files.
Reply complete(Call& call);

}  // namespace jugada::commands
