#pragma once

#include "call.hpp"

namespace jugada::commands {

/// Answers `jugada man-page`, which the build asks, with the command table in roff.
Reply man_page(Call& call);

}  // namespace jugada::commands
