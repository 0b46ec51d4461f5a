#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "call.hpp"
#include "jugada/karel_lang/bytecode.hpp"
#include "jugada/karel_world/world_file.hpp"

namespace jugada::commands {

struct CompiledSource {
  Source source;
  karel::Program program;
  std::vector<Complaint> warnings;
  std::optional<std::uint32_t> refused_line;  // It is that of the `Compilation`.
};

/// Returns what `--dialect` says.
std::optional<karel::Dialect> required_dialect(const Call& call);

/// Honours `--dialect`, and without it the ending `.rk`. Throws a `Refusal` with all the compile errors.
CompiledSource compile_source(const Call& call, const std::string& path, std::string bytes, karel::Dialect preferred);

/// Returns a file's bytes as text; those of an `.mdo` file, as the XML of its world.
Source world_text(const std::string& path, std::string bytes);
Source read_world_text(Call& call, const std::string& path);
/// Reads any XML file as text, such as a result.
Source read_xml(Call& call, const std::string& path);

/// Returns the XML of an `.mdo` file, with its `.kec` unless that path is empty.
std::string convert_legacy(Call& call, const std::string& mdo_path, const std::string& kec_path);

/// Holds a world that is parsed, and waits to learn its dialect.
class PendingWorld {
 public:
  struct Reading {
    karel::World world;
    std::vector<Complaint> warnings;
  };

  explicit PendingWorld(Source source);

  /// Returns the file's own text, unless that is a world as text.
  const std::string& xml() const { return source_.text; }
  karel::Dialect likely_dialect() const { return file_->likely_dialect(); }
  Reading read(karel::Dialect dialect) const;

 private:
  Source source_;
  std::unique_ptr<karel::WorldFile> file_;
};

/// Prints the warnings. With no dialect, the file chooses.
karel::World read_world(Call& call, const std::string& path, std::optional<karel::Dialect> dialect);

/// Holds a program and a world, both read in the dialect that suits them.
struct KarelTask {
  Source source;  // This is the program's source. It has no text if the file was bytecode.
  karel::VerifiedProgram program;
  karel::World world;
  karel::Dialect dialect_of_world = karel::Dialect::classic;
  bool has_javascript_limits = false;         // The program is a `.rk` file, and the world's limits are set for it.
  std::optional<std::uint32_t> refused_line;  // The world's dialect refuses the program there.
};

/// Prints the warnings. The program is read first, so its errors never wait for a world on standard input.
KarelTask read_task(Call& call, const std::string& program_path, const std::string& world_path);

}  // namespace jugada::commands
