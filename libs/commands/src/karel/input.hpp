#pragma once

#include <optional>
#include <string>
#include <vector>

#include "call.hpp"
#include "jugada/karel_lang/bytecode.hpp"
#include "jugada/karel_world/world.hpp"

namespace jugada::commands {

struct CompiledSource {
  Source source;
  karel::Program program;
  std::vector<Complaint> warnings;
};

/// What `--dialect` says.
std::optional<karel::Dialect> required_dialect(const Call& call);

/// Honours `--dialect`. Throws a `Refusal` with all the compile errors.
CompiledSource compile_source(const Call& call, const std::string& path, std::string bytes, karel::Dialect preferred);

/// A program and a world, both read in the dialect that suits them.
struct KarelTask {
  Source source;  // Of the program. It has no text if the file was bytecode.
  karel::VerifiedProgram program;
  karel::World world;
};

/// Prints the warnings. The program is read first, so its errors never wait for a world on standard input.
KarelTask read_task(Call& call, const std::string& program_path, const std::string& world_path);

}  // namespace jugada::commands
