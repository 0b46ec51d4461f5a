#include "karel/input.hpp"

#include <memory>
#include <utility>

#include "jugada/core/text.hpp"
#include "jugada/karel_lang/compile.hpp"
#include "jugada/karel_world/world_file.hpp"
#include "jugada/messages/karel_command.hpp"

namespace jugada::commands {
namespace {

using karel::Dialect;

/// A world that is parsed, and waits to learn its dialect.
class PendingWorld {
 public:
  PendingWorld(Call& call, const std::string& path)
      : source_(call.read_text(path)),
        file_(source_.read([](std::string_view text) { return std::make_unique<karel::WorldFile>(text); })) {}

  Dialect likely_dialect() const { return file_->likely_dialect(); }

  karel::World read(Call& call, Dialect dialect) const {
    karel::WorldReading reading = source_.read([&](std::string_view /*text*/) { return file_->read(dialect); });
    call.warn(as_warnings(source_, reading.warnings));
    return std::move(reading.world);
  }

 private:
  Source source_;
  std::unique_ptr<karel::WorldFile> file_;
};

}  // namespace

std::optional<Dialect> required_dialect(const Call& call) {
  if (!call.has("--dialect")) {
    return std::nullopt;
  }
  return call.value("--dialect") == name_of(Dialect::classic) ? Dialect::classic : Dialect::rekarel;
}

CompiledSource compile_source(const Call& call, const std::string& path, std::string bytes, Dialect preferred) {
  karel::Compilation result = karel::compile(std::move(bytes), {required_dialect(call), preferred});
  Source source{Source::Kind::program, Call::name_of(path), std::move(result.text)};
  std::vector<Complaint> warnings = as_warnings(source, result.warnings);
  if (!result.program) {
    throw Refusal(source.locate(result.errors), warnings);
  }
  return {std::move(source), std::move(*result.program), std::move(warnings)};
}

KarelTask read_task(Call& call, const std::string& program_path, const std::string& world_path) {
  if (program_path == "-" && world_path == "-") {
    throw InputError(messages::karel_command::both_from_input());
  }
  if (to_lower(program_path).ends_with(".kx")) {
    karel::VerifiedProgram program = call.read_text(program_path).read([&](std::string_view text) {
      return karel::read_bytecode(text, required_dialect(call));
    });
    karel::World world = PendingWorld(call, world_path).read(call, program.program().dialect);
    return {{Source::Kind::program, program_path}, std::move(program), std::move(world)};
  }
  const std::string bytes = call.read_bytes(program_path, karel::kMostSourceBytes);
  CompiledSource compiled = compile_source(call, program_path, bytes, Dialect::classic);
  const PendingWorld pending(call, world_path);
  if (!required_dialect(call) && compiled.program.dialect == Dialect::classic &&
      pending.likely_dialect() == Dialect::rekarel) {
    compiled = compile_source(call, program_path, bytes, Dialect::rekarel);
  }
  karel::World world = pending.read(call, compiled.program.dialect);
  call.warn(compiled.warnings);
  return {std::move(compiled.source), karel::VerifiedProgram(std::move(compiled.program)), std::move(world)};
}

}  // namespace jugada::commands
