/// Words the arguments that list every point.

#include <algorithm>
#include <variant>

#include "jugada/core/text.hpp"
#include "jugada/messages/frog_arguments.hpp"
#include "solutions.hpp"

namespace jugada::commands::solution {

namespace argue = messages::frog_arguments;
using frog::number_text;
using frog::point_text;
using frog::Vector;

report::Document pen_table(const facts::Pen& pen) {
  report::Table table{
      {argue::column_point(), pen.holds_target ? argue::column_comes_from() : argue::column_jumps_to()}, {}, 2};
  for (const auto& [point, neighbours] : pen.rows) {
    std::vector<std::string> texts(neighbours.size());
    std::ranges::transform(neighbours, texts.begin(), point_text);
    table.rows.push_back({formula(point_text(point)), formula(texts.empty() ? "–" : join(texts, ", "))});
  }
  report::Document document;
  document.say(pen.holds_target ? argue::pen_behind() : argue::pen_ahead());
  document.add(table);
  return document;
}

report::Paragraph layer_lines(const frog::Frog& frog, const facts::Layers& layers) {
  report::Paragraph text;
  for (std::size_t depth = 0; depth < layers.ahead.size(); ++depth) {
    text.lines.push_back((depth == 0 && frog.has_walls() ? argue::only_allowed() : Message()) +
                         argue::can_be_at(depth + 1, any_point(layers.ahead[depth])));
  }
  for (std::size_t depth = 0; depth < layers.behind.size(); ++depth) {
    text.lines.push_back(argue::must_be_at(depth + 1, any_point(layers.behind[depth])));
  }
  return text;
}

Text of_count(const frog::Frog& frog, const facts::ListCount& count, bool has_region, const std::string& total) {
  Text text{argue::idea_listing()};
  Message ending;
  const std::string start = point_text(frog.start);
  if (const auto* pen = std::get_if<facts::Pen>(&count.list)) {
    text.body = pen->rows.size() == 1 ? report::Document() : pen_table(*pen);
    ending = pen->rows.size() == 1 ? argue::cannot_leave(start) : argue::pen_is_closed() + argue::pen_is_reached();
  } else if (const auto& layers = std::get<facts::Layers>(count.list); layers.ahead.empty()) {
    ending = argue::stays_put(start);
  } else {
    text.body.add(layer_lines(frog, layers));
    ending = frog.limit.value().is_exact ? Message() : argue::with_the_start(start);
  }
  if (has_region) {
    ending = ending + (count.counted.empty() ? argue::none_inside()
                                             : argue::those_inside(count.counted.size(), listed(count.counted)));
  }
  text.body.say(ending + in_all("", total));
  return text;
}

Text of_count(const frog::Frog& frog, const facts::BoardCount& count, const std::string& total) {
  const auto& [xs, ys] = count.ranges;
  report::Table table{{Message()}};
  for (Int x = xs.low; x <= xs.high; ++x) {
    table.header.push_back(formula((x == xs.low ? "x = " : "") + number_text(x)));
  }
  bool has_forbidden = false;
  std::vector<Int> by_row;
  Int y = ys.high;
  for (auto distances = count.distances.rbegin(); distances != count.distances.rend(); ++distances, --y) {
    std::vector<Message>& row = table.rows.emplace_back(1, formula("y = " + number_text(y)));
    Int& reached = by_row.emplace_back();
    Int x = xs.low;
    for (const std::optional<int>& distance : *distances) {
      const bool is_forbidden = !frog.allows({x++, y});
      has_forbidden = has_forbidden || is_forbidden;
      reached += count.counts(distance) ? 1 : 0;
      row.push_back(distance ? formula(*distance) : formula(is_forbidden ? "×" : "·"));
    }
  }
  Message others = argue::board_is_full();
  if (count.residue) {
    const Vector& form = count.residue->form;
    others = argue::board_misses(each_changes(frog.jumps, form),
                                 has_residue(form_of(form), lattice::dot(form, frog.start), count.residue->modulus));
  }
  Text text{argue::idea_board(), {{table}}};
  text.body.say(argue::board(point_text(frog.start)) +
                (frog.limit ? argue::board_within(frog.limit->jumps.value()) : Message()) +
                (has_forbidden ? argue::board_walls() : Message()) + others);
  if (count.colours) {
    const Int& jumps = frog.limit.value().jumps.value();
    text.body.say(alternating_colours(frog, count.colours->form) +
                  argue::board_colours(jumps, parity_of(jumps), point_text(count.colours->neighbour)));
  }
  text.body.say(argue::row_by_row() + in_all(terms_text(by_row), total));
  return text;
}

}  // namespace jugada::commands::solution
