#pragma once

#include "command.hpp"

namespace jugada::commands {

/// Returns the rows of every area, joined.
CommandTable command_table();

}  // namespace jugada::commands
