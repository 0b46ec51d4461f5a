#include "maze_json.hpp"

#include <array>

#include "directions.hpp"

namespace jugada::commands {

using karel::Cell;
using rebelde::Proof;

namespace {

void write_cell(JsonWriter& out, Cell cell) { out.begin_list().number(cell.x).number(cell.y).end_list(); }

}  // namespace

JsonObject maze_json(const rebelde::Maze& maze) { return {{"width", maze.width()}, {"height", maze.height()}}; }

JsonObject question_json(const MazeQuestion& question) {
  constexpr std::size_t kExactBits = 53;
  const bool is_small = bit_length(question.changes) <= kExactBits;
  JsonObject json = maze_json(question.maze);
  json["n"] = is_small ? Json(question.bounded_changes()) : Json(question.changes.get_str());
  return json;
}

Json cells_json(const std::vector<Cell>& cells) { return written_list(cells, write_cell); }

Json changes_json(const std::vector<rebelde::Change>& changes) {
  return written_list(changes, [](JsonWriter& out, const rebelde::Change& change) {
    write_cell(out.begin_object().key("at"), change.at);
    out.key("arrow").word(json_name(change.arrow)).key("move").word(json_name(change.move)).end_object();
  });
}

std::vector<std::string> rows_of(const rebelde::Maze& maze) {
  std::vector<std::string> rows;
  for (std::int32_t y = maze.height(); y >= 1; --y) {
    std::string& row = rows.emplace_back();
    for (std::int32_t x = 1; x <= maze.width(); ++x) {
      row += static_cast<char>('0' + maze.digit({x, y}));
    }
  }
  return rows;
}

Json cell_json(Cell cell) { return Json::list({cell.x, cell.y}); }

Json proof_json(const Proof& proof) {
  constexpr auto kKinds =
      std::to_array<std::string_view>({"unreachable", "below_minimum", "parity", "above_bound", "search", "frontier"});
  JsonObject entry = {{"exit", cell_json(proof.exit)}, {"kind", kKinds.at(static_cast<std::size_t>(proof.kind))}};
  if (proof.kind == Proof::Kind::below_minimum || proof.kind == Proof::Kind::above_bound) {
    entry[proof.kind == Proof::Kind::below_minimum ? "minimum" : "bound"] = proof.number;
  }
  return entry;
}

}  // namespace jugada::commands
