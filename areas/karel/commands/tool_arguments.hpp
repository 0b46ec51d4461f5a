#pragma once

/// Parses the command lines of the judges' tools, which are those of `getopt_long`.

#include <span>
#include <string>
#include <string_view>

#include "arguments.hpp"

namespace jugada::commands {

/// Unlike jugada's own, a value may be joined to its letter (`-oFILE`), a long name may be cut short, and the last of
/// a repeated option wins. It sets `mistake` and no command.
Arguments parse_tool_line(std::span<const std::string> words, std::span<const Option> options);

}  // namespace jugada::commands
