#pragma once

/// Under the name of one of the judges' tools, the binary takes that tool's command line and exit codes.

#include <string>
#include <string_view>
#include <vector>

#include "jugada/commands/host.hpp"

namespace jugada::commands {

/// Whether the name is `karel`, `karel.wasm`, `kareljs` or `rekarel`.
bool is_drop_in(std::string_view name);

/// Requires such a name, and returns the exit code.
int run_as(std::string_view name, const std::vector<std::string>& arguments, Host& host);

SuddenEndings drop_in_sudden_endings(Host& host);

}  // namespace jugada::commands
