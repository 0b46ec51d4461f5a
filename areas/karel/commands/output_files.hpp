#pragma once

/// These functions decide where Karel's commands write.

#include <string>
#include <string_view>

#include "call.hpp"

namespace jugada::commands {

/// Returns the source's name with `.kx`, in the current folder; for standard input, standard output.
std::string bytecode_name(const std::string& source);

/// Refuses to replace a file that the command reads, a program or a world.
void write_beside(Call& call, const std::string& path, std::string_view contents);

/// Writes to the file of `--output`. Returns false, having written nothing, if it names none.
bool write_output(Call& call, std::string_view contents);

}  // namespace jugada::commands
