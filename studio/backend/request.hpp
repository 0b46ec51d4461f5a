#pragma once

/// The JSON that the page and its commands pass each other. Long lists of cells are flat: x, y, x, y...

#include <vector>

#include "json.hpp"
#include "jugada/karel_world/world.hpp"
#include "jugada/messages/studio_command.hpp"

namespace jugada::commands {

/// Returns `read` of the JSON on standard input. JSON of another shape is bad input.
template <typename Read>
auto read_request(Call& call, Read read) {
  try {
    return read(Json::parse(call.read_whole("-", Call::kMostInputBytes)));
  } catch (const Json::exception& error) {
    throw InputError(messages::studio_command::bad_request(error.what()));
  }
}

inline std::vector<karel::Cell> cells_in(const Json& flat) {
  std::vector<karel::Cell> cells;
  for (std::size_t at = 0; at < flat.size(); at += 2) {
    cells.push_back({flat.at(at), flat.at(at + 1)});
  }
  return cells;
}

inline Json flat_cells(const std::vector<karel::Cell>& cells) {
  Json flat = Json::array();
  for (const karel::Cell cell : cells) {
    flat.push_back(cell.x);
    flat.push_back(cell.y);
  }
  return flat;
}

inline void append_triple(Json& flat, karel::Cell cell, std::int64_t value) {
  flat.push_back(cell.x);
  flat.push_back(cell.y);
  flat.push_back(value);
}

/// Infinitely many are -1.
inline std::int64_t page_count(karel::Beepers count) { return count == karel::kInfinite ? -1 : std::int64_t{count}; }

inline Json flat_piles(const std::vector<karel::Pile>& piles) {
  Json flat = Json::array();
  for (const karel::Pile& pile : piles) {
    append_triple(flat, pile.cell, page_count(pile.count));
  }
  return flat;
}

inline Json robot_json(const karel::Robot& robot) {
  return {{"x", robot.cell.x}, {"y", robot.cell.y}, {"direction", robot.direction}, {"bag", page_count(robot.bag)}};
}

}  // namespace jugada::commands
