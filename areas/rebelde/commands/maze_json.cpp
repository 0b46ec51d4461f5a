#include "maze_json.hpp"

#include <array>
#include <charconv>
#include <utility>

#include "directions.hpp"

namespace jugada::commands {

using karel::Cell;
using rebelde::Proof;

AnswerJson::AnswerJson(const rebelde::Maze& maze) {
  add("width", maze.width());
  add("height", maze.height());
}

AnswerJson::AnswerJson(const MazeQuestion& question) : AnswerJson(question.maze) {
  constexpr std::size_t kExactBits = 53;
  const bool is_small = bit_length(question.changes) <= kExactBits;
  add("n", is_small ? Json(question.bounded_changes()) : Json(question.changes.get_str()));
}

void AnswerJson::open(std::string_view key) { text_.append(text_.empty() ? "{\"" : ",\"").append(key).append("\":"); }

void AnswerJson::write(Cell cell) {
  constexpr std::size_t kLongestNumber = 11;
  std::array<char, 2 * kLongestNumber + 3> buffer{'['};
  char* end = std::to_chars(&buffer[1], &buffer[1] + kLongestNumber, cell.x).ptr;
  *end++ = ',';
  end = std::to_chars(end, end + kLongestNumber, cell.y).ptr;
  *end++ = ']';
  text_.append(buffer.data(), static_cast<std::size_t>(end - buffer.data()));
}

void AnswerJson::write(const rebelde::Change& change) {
  text_ += R"({"at":)";
  write(change.at);
  text_.append(R"(,"arrow":")").append(json_name(change.arrow));
  text_.append(R"(","move":")").append(json_name(change.move)).append(R"("})");
}

template <typename Item>
void AnswerJson::write(const std::vector<Item>& items) {
  text_ += '[';
  for (const Item& item : items) {
    write(item);
    text_ += ',';
  }
  text_.resize(text_.size() - (items.empty() ? 0 : 1));
  text_ += ']';
}

void AnswerJson::add(std::string_view key, const Json& value) {
  open(key);
  text_ += json_text(value);
}

void AnswerJson::add_cells(std::string_view key, const std::vector<Cell>& cells) {
  open(key);
  write(cells);
}

void AnswerJson::add_paths(std::string_view key, const std::vector<rebelde::Path>& paths) {
  open(key);
  write(paths);
}

void AnswerJson::add_changes(std::string_view key, const std::vector<rebelde::Change>& changes) {
  constexpr std::size_t kLongestChange =
      std::string_view(R"({"at":[1000,1000],"arrow":"north","move":"south"},)").size();
  open(key);
  text_.reserve(text_.size() + (changes.size() + 1) * kLongestChange);
  write(changes);
}

Reply AnswerJson::reply() && { return {.text = std::move(text_.append("}\n"))}; }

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

Json cell_json(Cell cell) { return Json::array({cell.x, cell.y}); }

Json proof_json(const Proof& proof) {
  constexpr auto kKinds =
      std::to_array<std::string_view>({"unreachable", "below_minimum", "parity", "above_bound", "search", "frontier"});
  Json entry = {{"exit", cell_json(proof.exit)}, {"kind", kKinds.at(static_cast<std::size_t>(proof.kind))}};
  if (proof.kind == Proof::Kind::below_minimum || proof.kind == Proof::Kind::above_bound) {
    entry[proof.kind == Proof::Kind::below_minimum ? "minimum" : "bound"] = proof.number;
  }
  return entry;
}

}  // namespace jugada::commands
