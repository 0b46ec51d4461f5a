// Reads a stored result (`.out`).

#include <algorithm>
#include <pugixml.hpp>

#include "jugada/core/digits.hpp"
#include "jugada/core/error.hpp"
#include "jugada/core/text.hpp"
#include "jugada/karel_world/result.hpp"
#include "jugada/karel_world/result_summary.hpp"
#include "jugada/messages/karel_world.hpp"
#include "xml_input.hpp"

namespace jugada::karel {
namespace {

using pugi::xml_node;

xml_node program_in(xml_node root) { return root.child("programas").child("programa"); }

ResultSummary summary_of(xml_node program) {
  const pugi::xml_attribute x = program.child("karel").attribute("x");
  const pugi::xml_attribute y = program.child("karel").attribute("y");
  const Cell cell{parse_digits<std::int32_t>(trim(x.value())).value_or(-1),
                  parse_digits<std::int32_t>(trim(y.value())).value_or(-1)};
  return {.ending = std::string(trim(program.attribute("resultadoEjecucion").value())),
          .shows_position = !x.empty() || !y.empty(),
          .cell = cell.x >= 0 && cell.y >= 0 ? std::optional(cell) : std::nullopt};
}

class ResultReader {
 public:
  explicit ResultReader(const World& start)
      : result_{.world = start}, follows_marks_(start.dumps.marked_piles && !start.dumps.all_piles) {
    result_.world.piles.clear();
    result_.world.dumps = {};
  }

  std::optional<Result> read(xml_node root) && {
    const xml_node program = program_in(root);
    const ResultSummary summary = summary_of(program);
    const std::optional<Outcome> outcome = outcome_worded(summary.ending);
    result_.outcome = outcome.value_or(Outcome::finished);
    result_.world.program_name = program.attribute("nombre").value();
    read_robot(program.child("karel"), summary);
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
    const std::optional<Number> value = parse_digits<Number>(text);
    is_sound_ = is_sound_ && value;
    return value.value_or(0);
  }

  /// Returns whether the attribute is there.
  template <typename Number>
  bool read_number(xml_node node, const char* name, Number& target) {
    const pugi::xml_attribute attribute = node.attribute(name);
    target = attribute.empty() ? target : number<Number>(attribute.value());
    return !attribute.empty();
  }

  void read_robot(xml_node node, const ResultSummary& summary) {
    Dumps& dumps = result_.world.dumps;
    Robot& karel = result_.world.karel;
    is_sound_ = is_sound_ && summary.shows_position == summary.cell.has_value();
    dumps.position = summary.cell.has_value();
    karel.cell = summary.cell.value_or(karel.cell);
    const std::optional<Direction> heading = direction_named(node.attribute("direccion").value());
    dumps.direction = heading.has_value();
    karel.direction = heading.value_or(karel.direction);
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
  if (!load(document, text)) {
    return std::nullopt;
  }
  return ResultReader(start).read(document.child("resultados"));
}

ResultSummary read_summary(std::string_view text, std::size_t begin) {
  const auto place = [&](std::ptrdiff_t inside) {
    const std::size_t at = std::min(begin + std::max<std::ptrdiff_t>(inside, 0), text.size() - 1);
    return SourceRange::between(at, at + 1);
  };
  pugi::xml_document document;
  if (const pugi::xml_parse_result parsed = load(document, text.substr(begin)); !parsed) {
    throw InputError(messages::karel_world::malformed_result(), place(parsed.offset));
  }
  const xml_node program = program_in(document.document_element());
  ResultSummary summary = summary_of(program);
  summary.place = place((summary.shows_position ? program.child("karel") : program).offset_debug());
  return summary;
}

}  // namespace jugada::karel
