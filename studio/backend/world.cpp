#include "jugada/karel_world/binary_world.hpp"
#include "jugada/karel_world/world_writer.hpp"
#include "karel_input.hpp"
#include "page_json.hpp"
#include "request.hpp"
#include "studio_commands.hpp"

namespace jugada::commands {
namespace {

using karel::World;

/// A limit is a decimal string, and empty if there is none.
Json lists_of(const World& world) {
  std::vector<std::int64_t> walls;
  for (const karel::Wall& wall : world.walls) {
    append_triple(walls, wall.cell, static_cast<int>(wall.side));
  }
  JsonObject limits;
  for (const auto& [name, limit] : limits_by_name(world.limits)) {
    limits[name] = *limit == karel::kNoLimit ? "" : std::to_string(*limit);
  }
  JsonObject dumps;
  for (const auto& [name, is_shown] : dumps_by_name(world.dumps)) {
    dumps[name] = *is_shown;
  }
  return {{"name", world.name},
          {"program_name", world.program_name},
          {"width", world.width},
          {"height", world.height},
          {"karel", robot_json(world.karel)},
          {"piles", flat_piles(world.piles)},
          {"walls", walls},
          {"marks", flat_cells(world.marks)},
          {"whole_piles", world.prints_whole_piles},
          {"limits", limits},
          {"dumps", dumps}};
}

Source given_world(Call& call) {
  const std::vector<std::string>& paths = call.operands();
  if (paths.empty()) {
    return {.name = Call::name_of("-"), .text = write_world(read_world_request(call))};
  }
  return paths.size() == 1 ? read_world_text(call, paths.front())
                           : Source{.name = paths.front(), .text = convert_legacy(call, paths.front(), paths.back())};
}

}  // namespace

Reply studio_link(Call& call) {
  const karel::TextWorld read =
      karel::read_binary_world(call.read_bytes(call.operands().front(), Call::kMostInputBytes));
  return json_reply({{"xml", write_world(read.world, read.dialect)}});
}

Reply studio_world(Call& call) {
  const PendingWorld pending(given_world(call));
  const PendingWorld::Reading reading = pending.read(pending.likely_dialect());
  return json_reply({{"xml", pending.xml()},
                     {"dialect", name_of(pending.likely_dialect())},
                     {"world", lists_of(reading.world)},
                     {"warnings", to_json(reading.warnings, call.language())}});
}

}  // namespace jugada::commands
