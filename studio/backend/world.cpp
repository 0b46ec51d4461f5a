#include "jugada/core/digits.hpp"
#include "jugada/core/number.hpp"
#include "jugada/core/text.hpp"
#include "jugada/karel_world/world_writer.hpp"
#include "karel_input.hpp"
#include "request.hpp"
#include "studio_commands.hpp"

namespace jugada::commands {
namespace {

namespace say = messages::studio_command;
using karel::Action;
using karel::World;

/// The settings of a world, each by the page's name for it.
template <typename Limits>
auto limits_by_name(Limits& limits) {
  return std::array{std::pair{"steps", &limits.steps},
                    std::pair{"depth", &limits.depth},
                    std::pair{"memory", &limits.memory},
                    std::pair{"arguments", &limits.arguments},
                    std::pair{"move", &limits.caps[Action::move]},
                    std::pair{"turn", &limits.caps[Action::turn]},
                    std::pair{"pick", &limits.caps[Action::pick]},
                    std::pair{"drop", &limits.caps[Action::drop]}};
}

template <typename Dumps>
auto dumps_by_name(Dumps& dumps) {
  return std::array{std::pair{"marked_piles", &dumps.marked_piles},
                    std::pair{"all_piles", &dumps.all_piles},
                    std::pair{"position", &dumps.position},
                    std::pair{"direction", &dumps.direction},
                    std::pair{"bag", &dumps.bag},
                    std::pair{"move", &dumps.counts[Action::move]},
                    std::pair{"turn", &dumps.counts[Action::turn]},
                    std::pair{"pick", &dumps.counts[Action::pick]},
                    std::pair{"drop", &dumps.counts[Action::drop]}};
}

/// A limit is a decimal string, and empty if there is none.
Json lists_of(const World& world) {
  Json lists = {
      {"name", world.name},     {"program_name", world.program_name}, {"width", world.width},
      {"height", world.height}, {"karel", robot_json(world.karel)},   {"piles", flat_piles(world.piles)},
      {"walls", Json::array()}, {"marks", flat_cells(world.marks)},   {"whole_piles", world.prints_whole_piles}};
  for (const karel::Wall& wall : world.walls) {
    append_triple(lists["walls"], wall.cell, static_cast<int>(wall.side));
  }
  for (const auto& [name, limit] : limits_by_name(world.limits)) {
    lists["limits"][name] = *limit == karel::kNoLimit ? "" : std::to_string(*limit);
  }
  for (const auto& [name, is_shown] : dumps_by_name(world.dumps)) {
    lists["dumps"][name] = *is_shown;
  }
  return lists;
}

/// Whatever is out of range comes to the nearest value that the reader of worlds refuses, in its own words.
std::int32_t side_in(const Json& number) {
  return static_cast<std::int32_t>(std::clamp<double>(number.get<double>(), 0, karel::kMostCells + 1));
}

karel::Beepers beepers_in(const Json& number) {
  return number < 0 ? karel::kInfinite
                    : static_cast<karel::Beepers>(std::min<double>(number.get<double>(), karel::kInfinite - 1));
}

karel::Direction direction_in(const Json& number) { return karel::kDirections.at(number.get<std::size_t>() % 4); }

std::uint64_t limit_in(const std::string& text) {
  if (trim(text).empty()) {
    return karel::kNoLimit;
  }
  const std::optional<std::uint64_t> value = parse_digits<std::uint64_t>(parse_integer(text).get_str());
  if (!value) {
    throw InputError(say::bad_limit(shortened(text)));
  }
  return *value;
}

World world_in(const Json& lists) {
  const Json& robot = lists.at("karel");
  World world{
      .name = lists.at("name"),
      .program_name = lists.at("program_name"),
      .width = side_in(lists.at("width")),
      .height = side_in(lists.at("height")),
      .marks = cells_in(lists.at("marks")),
      .karel = {{robot.at("x"), robot.at("y")}, direction_in(robot.at("direction")), beepers_in(robot.at("bag"))},
      .prints_whole_piles = lists.at("whole_piles")};
  const Json& piles = lists.at("piles");
  for (std::size_t at = 0; at < piles.size(); at += 3) {
    world.piles.push_back({{piles.at(at), piles.at(at + 1)}, beepers_in(piles.at(at + 2))});
  }
  const Json& walls = lists.at("walls");
  for (std::size_t at = 0; at < walls.size(); at += 3) {
    world.walls.push_back({{walls.at(at), walls.at(at + 1)}, direction_in(walls.at(at + 2))});
  }
  for (const auto& [name, limit] : limits_by_name(world.limits)) {
    *limit = limit_in(lists.at("limits").at(name));
  }
  for (const auto& [name, is_shown] : dumps_by_name(world.dumps)) {
    *is_shown = lists.at("dumps").at(name);
  }
  world.normalize();
  return world;
}

Source given_world(Call& call) {
  const std::vector<std::string>& paths = call.operands();
  if (paths.empty()) {
    return {.name = Call::name_of("-"), .text = write_world(read_request(call, world_in))};
  }
  return paths.size() == 1 ? read_world_text(call, paths.front())
                           : Source{.name = paths.front(), .text = convert_legacy(call, paths.front(), paths.back())};
}

}  // namespace

Reply studio_world(Call& call) {
  const Source source = given_world(call);
  const PendingWorld pending(source);
  const PendingWorld::Reading reading = pending.read(pending.likely_dialect());
  return json_reply({{"xml", source.text},
                     {"dialect", name_of(pending.likely_dialect())},
                     {"world", lists_of(reading.world)},
                     {"warnings", to_json(reading.warnings, call.language())}});
}

}  // namespace jugada::commands
