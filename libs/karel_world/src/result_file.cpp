// Reads a stored result (`.out`).

#include <algorithm>
#include <charconv>
#include <pugixml.hpp>

#include "jugada/core/text.hpp"
#include "jugada/karel_world/result.hpp"

namespace jugada::karel {
namespace {

using pugi::xml_node;

class Reader {
 public:
  explicit Reader(const World& start)
      : result_{.world = start}, follows_marks_(start.dumps.marked_piles && !start.dumps.all_piles) {
    result_.world.piles.clear();
    result_.world.dumps = {};
  }

  std::optional<Result> read(xml_node root) && {
    const xml_node program = root.child("programas").child("programa");
    const std::optional<Outcome> outcome = outcome_worded(program.attribute("resultadoEjecucion").value());
    result_.outcome = outcome.value_or(Outcome::finished);
    result_.world.program_name = program.attribute("nombre").value();
    read_robot(program.child("karel"));
    for (const Action action : kActions) {
      result_.world.dumps.counts[action] =
          read_number(program.child("instrucciones"), to_lower(xml_name(action)).c_str(), result_.actions[action]);
    }
    read_piles(root.child("mundos").child("mundo"));
    return outcome && is_sound_ ? std::optional(std::move(result_)) : std::nullopt;
  }

 private:
  template <typename Number>
  Number number(std::string_view text) {
    Number value = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value);
    is_sound_ = is_sound_ && error == std::errc() && end == text.data() + text.size();
    return value;
  }

  /// Returns whether the attribute is there.
  template <typename Number>
  bool read_number(xml_node node, const char* name, Number& target) {
    const pugi::xml_attribute attribute = node.attribute(name);
    target = attribute.empty() ? target : number<Number>(attribute.value());
    return !attribute.empty();
  }

  void read_robot(xml_node node) {
    Dumps& dumps = result_.world.dumps;
    Robot& karel = result_.world.karel;
    dumps.position = read_number(node, "x", karel.cell.x) && read_number(node, "y", karel.cell.y);
    const auto heading = std::ranges::find(kDirections, node.attribute("direccion").value(),
                                           [](Direction side) { return xml_name(side); });
    dumps.direction = heading != kDirections.end();
    karel.direction = dumps.direction ? *heading : karel.direction;
    karel.bag = kInfinite;
    dumps.bag =
        node.attribute("mochila").value() == std::string_view("INFINITO") || read_number(node, "mochila", karel.bag);
  }

  Cell after(Cell cell) const {
    const std::vector<Cell>& marks = result_.world.marks;
    const auto mark = std::ranges::upper_bound(marks, cell);
    return follows_marks_ && mark != marks.end() && mark->y == cell.y ? *mark : Cell{cell.x + 1, cell.y};
  }

  void read_piles(xml_node node) {
    constexpr Beepers kShownAsZero = 65'536;
    World& world = result_.world;
    (follows_marks_ ? world.dumps.marked_piles : world.dumps.all_piles) = !node.empty();
    world.name = node.attribute("nombre").value();
    for (const xml_node row : node.children("linea")) {
      Cell cell{0, number<std::int32_t>(row.attribute("fila").value())};
      for (const std::string_view word : split_words(row.text().get())) {
        if (word.starts_with('(') && word.ends_with(')')) {
          cell.x = number<std::int32_t>(word.substr(1, word.size() - 2));
        } else if (world.contains(cell) && (!follows_marks_ || world.is_marked(cell))) {
          const auto count = number<Beepers>(word);
          world.piles.push_back({cell, count == 0 ? kShownAsZero : count});
          cell = after(cell);
        } else {
          is_sound_ = false;
        }
      }
    }
    world.normalize();
  }

  Result result_;
  bool follows_marks_;  // The next value of a row is on the next marked cell, and not simply to the east.
  bool is_sound_ = true;
};

}  // namespace

std::optional<Result> read_result(std::string_view text, const World& start) {
  pugi::xml_document document;
  if (!document.load_buffer(text.data(), text.size(), pugi::parse_default, pugi::encoding_utf8)) {
    return std::nullopt;
  }
  return Reader(start).read(document.child("resultados"));
}

}  // namespace jugada::karel
