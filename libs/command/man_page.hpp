#pragma once

#include "call.hpp"

namespace jugada::commands {

/// `jugada man-page`, which the build asks: the command table, in roff.
Reply man_page(Call& call);

}  // namespace jugada::commands
