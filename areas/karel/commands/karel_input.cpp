#include "karel_input.hpp"

#include <utility>

#include "jugada/core/text.hpp"
#include "jugada/karel_lang/compile.hpp"
#include "jugada/karel_vm/javascript.hpp"
#include "jugada/karel_world/legacy.hpp"
#include "jugada/karel_world/text_world.hpp"
#include "jugada/karel_world/world_writer.hpp"
#include "jugada/messages/karel_command.hpp"
#include "karel_options.hpp"

namespace jugada::commands {
namespace {

using karel::Dialect;

template <typename Read>
karel::World read_legacy(const std::string& path, Read read) {
  return Source{.name = Call::name_of(path)}.read([&](std::string_view /*text*/) { return read(); });
}

Source xml_text(const std::string& path, std::string bytes) {
  Source source{Source::Kind::data, Call::name_of(path)};
  source.text = source.read([&](std::string_view /*text*/) { return karel::decode_xml(std::move(bytes)); });
  return source;
}

Source in_xml(Source source) {
  if (karel::is_text_world(source.text)) {
    source.kind = Source::Kind::program;  // Its errors have a column.
    source.text = source.read(karel::as_xml);
  }
  return source;
}

karel::World warned(Call& call, PendingWorld::Reading reading) {
  call.warn(reading.warnings);
  return std::move(reading.world);
}

}  // namespace

Source world_text(const std::string& path, std::string bytes) {
  if (karel::has_mdo_signature(bytes) || to_lower(path).ends_with(".mdo")) {
    bytes = write_world(read_legacy(path, [&] { return karel::read_mdo(bytes); }));
  }
  return xml_text(path, std::move(bytes));
}

Source read_xml(Call& call, const std::string& path) {
  return xml_text(path, call.read_whole(path, Call::kMostInputBytes));
}

Source read_world_text(Call& call, const std::string& path) {
  return world_text(path, call.read_whole(path, Call::kMostInputBytes));
}

std::string convert_legacy(Call& call, const std::string& mdo_path, const std::string& kec_path) {
  const std::string mdo = call.read_whole(mdo_path, Call::kMostInputBytes);
  const karel::World world = read_legacy(mdo_path, [&] { return karel::read_mdo(mdo); });
  if (kec_path.empty()) {
    return write_world(world);
  }
  const std::string kec = call.read_whole(kec_path, Call::kMostInputBytes);
  return write_world(read_legacy(kec_path, [&] { return with_kec(world, kec); }));
}

PendingWorld::PendingWorld(Source source)
    : source_(in_xml(std::move(source))),
      file_(source_.read([](std::string_view text) { return std::make_unique<karel::WorldFile>(text); })) {}

PendingWorld::Reading PendingWorld::read(Dialect dialect) const {
  karel::WorldReading reading = source_.read([&](std::string_view /*text*/) { return file_->read(dialect); });
  return {std::move(reading.world), as_warnings(source_, reading.warnings)};
}

karel::World read_world(Call& call, const std::string& path, std::optional<Dialect> dialect) {
  const PendingWorld pending(read_world_text(call, path));
  return warned(call, pending.read(dialect.value_or(pending.likely_dialect())));
}

std::optional<Dialect> required_dialect(const Call& call) { return call.choice(karel_option::kDialect); }

CompiledSource compile_source(const Call& call, const std::string& path, std::string bytes, Dialect preferred) {
  karel::DialectChoice choice{required_dialect(call), preferred};
  if (!choice.required && karel::is_rk_file(path)) {
    choice.required = Dialect::rekarel;
  }
  karel::Compilation result = karel::compile(std::move(bytes), choice);
  Source source{Source::Kind::program, Call::name_of(path), std::move(result.text)};
  std::vector<Complaint> warnings = as_warnings(source, result.warnings);
  if (!result.program) {
    throw Refusal(source.locate(as_diagnostics(result.errors)), warnings);
  }
  return {std::move(source), std::move(*result.program), std::move(warnings), result.refused_line};
}

KarelTask read_task(Call& call, const std::string& program_path, const std::string& world_path) {
  if (program_path == "-" && world_path == "-") {
    throw InputError(messages::karel_command::both_from_input());
  }
  if (to_lower(program_path).ends_with(".kx")) {
    karel::VerifiedProgram program = call.read_text(program_path).read([&](std::string_view text) {
      return karel::read_bytecode(text, required_dialect(call));
    });
    karel::World world = read_world(call, world_path, program.program().dialect);
    return {{Source::Kind::program, program_path}, std::move(program), std::move(world)};
  }
  const std::string bytes = call.read_bytes(program_path, karel::kMostSourceBytes);
  CompiledSource compiled = compile_source(call, program_path, bytes, Dialect::classic);
  const PendingWorld pending(read_world_text(call, world_path));
  if (!required_dialect(call) && compiled.program.dialect == Dialect::classic &&
      pending.likely_dialect() == Dialect::rekarel) {
    compiled = compile_source(call, program_path, bytes, Dialect::rekarel);
  }
  karel::World world = warned(call, pending.read(compiled.program.dialect));
  call.warn(compiled.warnings);
  const bool is_rk = compiled.program.dialect == Dialect::rekarel && karel::is_rk_file(program_path);
  if (is_rk) {
    world.limits = javascript_limits(world.limits);
  }
  return {std::move(compiled.source),
          karel::VerifiedProgram(std::move(compiled.program)),
          std::move(world),
          pending.likely_dialect(),
          is_rk,
          compiled.refused_line};
}

}  // namespace jugada::commands
