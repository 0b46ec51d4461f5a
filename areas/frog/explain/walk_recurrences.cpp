/// Writes the solutions that fill in a table by a recurrence.

#include <algorithm>
#include <functional>
#include <map>
#include <set>
#include <utility>

#include "jugada/core/text.hpp"
#include "walk_wording.hpp"

namespace jugada::commands::walk_solution {
namespace {

using facts::Grid;

std::string function_at(const std::vector<std::string>& arguments) { return "f(" + join(arguments, ", ") + ")"; }

std::string last_jump_recurrence(const Grid& grid, const std::vector<std::string>& names) {
  std::vector<std::string> terms;
  for (const auto& [step, weight] : grid.jumps) {
    std::vector<std::string> arguments;
    for (const std::string& name : names) {
      const Int change = arguments.size() < step.size() ? step[arguments.size()] : Int(1);
      arguments.push_back(frog::linear_text({1}, {name}, -change));
    }
    terms.push_back(times_text(weight, function_at(arguments)));
  }
  return function_at(names) + " = " + terms_sum(terms);
}

/// Returns the text of each cell, and a cross for each wall that lies among them.
std::map<Vector, std::string> shown_cells(const Grid& grid) {
  std::map<Vector, std::string> cells;
  Vector low = grid.cells.begin()->first;
  Vector high = low;
  for (const auto& [cell, value] : grid.cells) {
    cells[cell] = fraction_text(value);
    for (std::size_t axis = 0; axis < cell.size(); ++axis) {
      low[axis] = std::min(low[axis], cell[axis]);
      high[axis] = std::max(high[axis], cell[axis]);
    }
  }
  for (const Vector& wall : grid.walls) {
    if (std::ranges::equal(low, wall, std::less_equal()) && std::ranges::equal(wall, high, std::less_equal())) {
      cells[wall] = "×";
    }
  }
  return cells;
}

/// Lays a sequence out in as many strips as a page needs.
void add_strips(Page& page, const std::map<Vector, std::string>& cells, bool descends) {
  constexpr std::size_t kStripLength = 76;
  std::vector<std::pair<Vector, std::string>> terms(cells.begin(), cells.end());
  if (descends) {
    std::ranges::reverse(terms);
  }
  std::vector<report::Table> strips;
  std::size_t length = kStripLength;
  for (const auto& [cell, value] : terms) {
    const std::size_t width = 3 + std::max(value.size(), cell[0].get_str().size());
    if (length += width; length > kStripLength) {
      strips.push_back({{formula(page.names[0])}, {{formula(function_at(page.names))}}, 1});
      length = width;
    }
    strips.back().header.push_back(formula(point_text(cell)));
    strips.back().rows[0].push_back(formula(value));
  }
  std::ranges::for_each(strips, [&](const report::Table& strip) { page.body.add(strip); });
}

/// Lays the cells out as in the plane; or downwards, if the second coordinate counts jumps.
void add_plane(Page& page, const std::map<Vector, std::string>& cells, const std::vector<std::string>& names) {
  std::set<Int> columns;
  std::set<Int> rows;
  for (const auto& [cell, value] : cells) {
    columns.insert(cell[0]);
    rows.insert(cell[1]);
  }
  report::Table table{{verbatim(names[1] + " \\ " + names[0])}};
  std::ranges::for_each(columns, [&](const Int& x) { table.header.push_back(formula(number_text(x))); });
  for (const Int& y : rows) {
    std::vector<Message>& row = table.rows.emplace_back(1, formula(number_text(y)));
    for (const Int& x : columns) {
      row.push_back(cells.contains({x, y}) ? formula(cells.at({x, y})) : Message());
    }
  }
  if (!page.question.walk.limit) {
    std::ranges::reverse(table.rows);
  }
  page.body.add(table);
}

Message grid_conclusion(const Page& page, const Grid& grid) {
  const std::optional<frog::JumpLimit>& limit = page.question.walk.limit;
  std::vector<std::vector<std::string>> counts(limit ? limit->jumps->get_ui() + 1 : 1);
  std::vector<Vector> counted = grid.counted;
  std::ranges::sort(counted);
  for (const Vector& cell : counted) {
    counts[limit ? cell.back().get_ui() : 0].push_back(fraction_text(grid.cells.at(cell)));
  }
  if (counted.size() == 1 && grid.each == 1) {
    std::vector<std::string> arguments(counted[0].size());
    std::ranges::transform(counted[0], arguments.begin(), number_text);
    return page.result(function_at(arguments), grid.total);
  }
  const Message which = counted.empty()            ? words::no_target_in_table()
                        : !limit                   ? words::add_the_targets()
                        : page.question.is_exact() ? words::add_the_last_row()
                                                   : words::add_every_row();
  return which + page.result(sum_by_jumps(counts, grid.each), grid.total);
}

/// Returns the right side of a node's equation, in which `itself` stands for its own value.
std::string first_jump_sum(const facts::Values& table, std::size_t index, const std::string& itself) {
  const WalkMap::Node& node = table.map.nodes[index];
  std::vector<std::string> terms(node.worth == 0 ? 0 : 1, fraction_text(node.worth));
  std::vector<std::string> values;
  for (const WalkMap::Arrow& arrow : node.arrows) {
    if (arrow.to != index && arrow.to != WalkMap::kLost && arrow.weight == node.arrows[0].weight) {
      values.push_back(fraction_text(table.values[arrow.to]));
    }
  }
  if (values.size() > 2 && values.size() == node.arrows.size() && node.arrows[0].weight != 1) {
    terms.push_back(times_text(node.arrows[0].weight, "(" + terms_sum(values) + ")"));
    return terms_sum(terms);
  }
  for (const WalkMap::Arrow& arrow : node.arrows) {
    if (arrow.to == index) {
      terms.push_back(times_text(arrow.weight, itself));
    } else if (arrow.to != WalkMap::kLost) {
      const Rational& value = table.values[arrow.to];
      terms.push_back(arrow.weight == 1 ? fraction_text(value) : factor_text(arrow.weight) + "·" + factor_text(value));
    }
  }
  return terms_sum(terms);
}

}  // namespace

Message write(Page& page, const Grid& grid) {
  const facts::Question& question = page.question;
  std::vector<std::string> names = page.names;
  const std::string clock = page.letters("mkjt", 1)[0];
  names.insert(names.end(), question.walk.limit ? 1 : 0, clock);
  Vector start = *frog::as_point(question.walk.starts[0]);
  start.resize(names.size());
  std::vector<std::string> at_start(start.size());
  std::ranges::transform(start, at_start.begin(), number_text);
  const std::map<Vector, std::string> cells = shown_cells(grid);
  const bool counts_walks = !question.is_random() || grid.each != 1;
  page.body.say((grid.each == 1 ? Message() : words::count_for_chance(fraction_text(grid.each))) +
                (counts_walks ? words::f_counts : words::f_is_chance)(
                    function_at(names), page.head(), question.walk.limit ? words::in_jumps(clock) : Message()) +
                words::by_last_jump(function_at(at_start), last_jump_recurrence(grid, names)) +
                (grid.skips_moves ? words::only_allowed_terms() : Message()) +
                (grid.stops_early ? words::targets_stop() : Message()) +
                (grid.walls.empty()                 ? words::missing_is_zero()
                 : cells.size() > grid.cells.size() ? words::crosses_are_zero()
                                                    : words::forbidden_is_zero()) +
                page.ceilings(grid.ceilings));
  names.size() == 1 ? add_strips(page, cells, start == cells.rbegin()->first) : add_plane(page, cells, names);
  page.body.say(grid_conclusion(page, grid));
  return words::idea_of_last_jump();
}

Message write(Page& page, const facts::Coins& coins) {
  const std::string amount = page.letters("nmst", 1)[0];
  report::Table table{{formula(amount)}};
  std::for_each(coins.coins.begin() + 1, coins.coins.end(),
                [&](const Int& coin) { table.header.push_back(words::up_to(coin)); });
  for (const auto& entry : coins.ways[1]) {
    std::vector<Message>& row = table.rows.emplace_back(1, formula(number_text(entry.first)));
    std::for_each(coins.ways.begin() + 1, coins.ways.end(), [&](const std::map<Int, Int>& ways) {
      row.push_back(ways.contains(entry.first) ? formula(ways.at(entry.first)) : Message());
    });
  }
  page.body.say(words::coin_by_coin(
      amount, coins.coins[0] == 1 ? words::by_unit_coin(amount) : words::by_least_coin(amount, coins.coins[0]),
      number_text(coins.amount)));
  page.body.add(table);
  page.body.say(words::last_entry() + page.result("", coins.total));
  return words::idea_of_coins();
}

Message write(Page& page, const facts::Values& table) {
  const facts::Question& question = page.question;
  const Message rule = question.quantity == Quantity::walks        ? words::walks_from_each()
                       : question.quantity == Quantity::chance     ? words::chance_from_each()
                       : question.quantity == Quantity::mean_jumps ? words::jumps_from_each()
                       : question.quantity == Quantity::mean_cost  ? words::cost_from_each()
                                                                   : words::value_from_each();
  if (table.order.empty()) {
    page.body.say(words::never_jumps() + page.result("", table.total));
    return {};
  }
  const std::string itself = page.letters(question.is_mean() ? "E" : "P", 1)[0];
  report::Table rows{{words::heading_position(), words::heading_goes_to(), words::heading_sum()}, {}, 3};
  bool stays = false;
  bool loses = false;
  for (const std::size_t index : table.order) {
    const WalkMap::Node& node = table.map.nodes[index];
    std::vector<Message> results;
    for (const WalkMap::Arrow& arrow : node.arrows) {
      arrow.to == WalkMap::kLost ? void(loses = true) : results.push_back(Page::place(table.map.nodes[arrow.to]));
    }
    const std::string sum = first_jump_sum(table, index, itself);
    const bool has_itself = std::ranges::count(node.arrows, index, &WalkMap::Arrow::to) > 0;
    stays = stays || has_itself;
    add_row(rows,
            {{Page::place(node)},
             cell_of(results),
             {has_itself ? words::solves_to(itself + " = " + sum, itself + " = " + fraction_text(table.values[index]))
                         : formula(worked_out(sum, table.values[index]))}});
  }
  page.body.say(rule + page.ceilings(table.map.ceilings) + (loses ? words::lost_jumps_add_nothing() : Message()) +
                (stays ? words::may_stay(itself) : Message()) +
                (stays && question.is_mean() ? words::leaves_in_the_end() : Message()));
  page.body.add(rows);
  page.body.say(words::last_row_is_the_start() + page.result("", table.total));
  return words::idea_of_working_back();
}

Message write(Page& page, const facts::Drift& drift) {
  report::Table table{{words::heading_jump(), words::heading_chance(), words::heading_change(drift.value)}};
  for (const facts::Jump& jump : drift.jumps) {
    table.rows.push_back(
        formulas({point_text(jump.step), fraction_text(jump.weight), drift.changes[table.rows.size()]}));
  }
  page.body.say(words::changes_table(page.head()));
  page.body.add(table);
  const std::string sum = fraction_text(drift.at_start) + " + " + page.question.walk.limit->jumps->get_str() + "·" +
                          factor_text(drift.mean_change);
  page.body.say(words::drifts(fraction_text(drift.mean_change), drift.value, fraction_text(drift.at_start)) +
                page.result(sum, drift.total));
  return words::idea_of_drift();
}

Message write(Page& page, const facts::Ruin& ruin) {
  const Int start = page.question.walk.starts[0].exact().get_num();
  const Int length = abs(ruin.to - ruin.from);
  const Int gone = abs(start - ruin.from);
  const int way = sgn(ruin.to - ruin.from);
  const auto beside = [&](int steps) { return function_at({frog::linear_text({1}, page.names, steps * way)}); };
  const auto at = [](const Int& point) { return function_at({number_text(point)}); };
  const std::string mean = terms_sum({times_text(ruin.forwards, beside(1)), times_text(ruin.backwards, beside(-1))});
  const std::string next = beside(1) + " − " + beside(0);
  const std::string last = beside(0) + " − " + beside(-1);
  const std::string first = page.letters("dt", 1)[0];
  const std::string defined = first + " = " + at(ruin.from + way) + " − " + at(ruin.from);
  if (page.question.is_mean()) {
    page.body.say(words::ruin_mean(beside(0), page.head(), at(ruin.from) + " = " + at(ruin.to) + " = 0", length,
                                   beside(0) + " = 1 + " + mean, next + " = " + last + " − 2"));
    const auto sum_of = [&](const Int& count) {
      return times_text(count, first) + " − " + count.get_str() + "·" + Int(count - 1).get_str();
    };
    page.body.say(words::ruin_mean_sums(defined, first, length, sum_of(length) + " = 0",
                                        first + " = " + Int(length - 1).get_str()) +
                  words::ruin_first(gone) + page.result(at(start) + " = " + sum_of(gone), ruin.total));
    return words::idea_of_differences();
  }
  const Rational ratio = ruin.backwards / ruin.forwards;
  page.body.say(words::ruin_chance(beside(0), page.head(), at(ruin.from) + " = 0", at(ruin.to) + " = 1",
                                   beside(0) + " = " + mean,
                                   next + " = " + (ratio == 1 ? last : factor_text(ratio) + "·(" + last + ")")));
  const auto geometric = [&](const Int& count) { return "(" + power_text(ratio, count.get_str()) + " − 1)"; };
  page.body.say(
      (ratio == 1 ? words::ruin_equal(length, gone, at(start))
                  : words::ruin_geometric(
                        defined, fraction_text(ratio), length, gone, at(start),
                        first + "·(" + power_text(ratio, "k") + " − 1)/(" + fraction_text(ratio) + " − 1)")) +
      page.result(ratio == 1 ? gone.get_str() + "/" + length.get_str() : geometric(gone) + "/" + geometric(length),
                  ruin.total));
  return words::idea_of_differences();
}

}  // namespace jugada::commands::walk_solution
