#include "request.hpp"

#include <algorithm>
#include <nlohmann/json.hpp>

#include "jugada/core/digits.hpp"
#include "jugada/core/number.hpp"
#include "jugada/core/text.hpp"
#include "page_json.hpp"

namespace jugada::commands {
namespace {

namespace say = messages::studio_command;
using JsonTree = nlohmann::json;
using karel::World;

template <typename Read>
auto read_request(Call& call, Read read) {
  try {
    return read(JsonTree::parse(call.read_whole("-", Call::kMostInputBytes)));
  } catch (const JsonTree::exception& error) {
    throw InputError(say::bad_request(error.what()));
  }
}

std::vector<karel::Cell> cells_in(const JsonTree& flat) {
  std::vector<karel::Cell> cells;
  for (std::size_t at = 0; at < flat.size(); at += 2) {
    cells.push_back({flat.at(at), flat.at(at + 1)});
  }
  return cells;
}

/// Whatever is out of range comes to the nearest value that the reader of worlds refuses, in its own words.
std::int32_t side_in(const JsonTree& number) {
  return static_cast<std::int32_t>(std::clamp<double>(number.get<double>(), 0, karel::kMostCells + 1));
}

karel::Beepers beepers_in(const JsonTree& number) {
  return number < 0 ? karel::kInfinite
                    : static_cast<karel::Beepers>(std::min<double>(number.get<double>(), karel::kInfinite - 1));
}

karel::Direction direction_in(const JsonTree& number) { return karel::kDirections.at(number.get<std::size_t>() % 4); }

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

World world_in(const JsonTree& lists) {
  const JsonTree& robot = lists.at("karel");
  World world{
      .name = lists.at("name"),
      .program_name = lists.at("program_name"),
      .width = side_in(lists.at("width")),
      .height = side_in(lists.at("height")),
      .marks = cells_in(lists.at("marks")),
      .karel = {{robot.at("x"), robot.at("y")}, direction_in(robot.at("direction")), beepers_in(robot.at("bag"))},
      .prints_whole_piles = lists.at("whole_piles")};
  const JsonTree& piles = lists.at("piles");
  for (std::size_t at = 0; at < piles.size(); at += 3) {
    world.piles.push_back({{piles.at(at), piles.at(at + 1)}, beepers_in(piles.at(at + 2))});
  }
  const JsonTree& walls = lists.at("walls");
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

DebugRequest debug_request_in(const JsonTree& json) {
  const JsonTree none = JsonTree::array();
  return DebugRequest{
      .step = json.at("step").is_null() ? karel::Timeline::kNever : json.at("step").get<std::uint64_t>(),
      .move = json.value("move", ""),
      .is_backwards = json.value("back", false),
      .count = json.value("count", std::uint64_t{1}),
      .stops = {.entered = cells_in(json.value("entered", none)),
                .changed = cells_in(json.value("changed", none)),
                .depth = json.value("depth", std::uint64_t{0})},
      .lines = json.value("lines", none),
      .most_calls = json.value("calls", karel::kMostCallsReported)};
}

}  // namespace

DebugRequest read_debug_request(Call& call) { return read_request(call, debug_request_in); }
World read_world_request(Call& call) { return read_request(call, world_in); }
std::vector<karel::Cell> read_cells_request(Call& call) { return read_request(call, cells_in); }

}  // namespace jugada::commands
