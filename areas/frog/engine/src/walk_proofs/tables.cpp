/// Works out a value in a table that can be shown whole.

#include <algorithm>
#include <set>
#include <span>
#include <utility>

#include "jugada/core/number.hpp"
#include "walk_proofs/finders.hpp"

namespace jugada::frog::walk_proof {
namespace {

constexpr std::size_t kMostTableLines = 32;
constexpr std::size_t kLargestMap = 1500;

/// Returns the weight of the walks to each node, after each number of jumps up to `last`.
std::vector<std::vector<Rational>> spread(const WalkMap& map, const Rational& each, std::size_t last) {
  std::vector<std::vector<Rational>> rows(last + 1, std::vector<Rational>(map.nodes.size()));
  std::ranges::for_each(map.starts, [&](std::size_t start) { rows[0][start] += 1; });
  for (std::size_t jumps = 0; jumps < last; ++jumps) {
    for (std::size_t node = 0; node < map.nodes.size(); ++node) {
      for (const Arrow& arrow : map.nodes[node].arrows) {
        if (arrow.to != WalkMap::kLost) {
          rows[jumps + 1][arrow.to] += rows[jumps][node] * arrow.weight / each;
        }
      }
    }
  }
  return rows;
}

/// Gives each jump its weight. Returns false unless that is the same wherever the jump is allowed.
bool weigh_jumps(Explorer& explorer, const WalkMap& map, Grid& grid) {
  std::ranges::for_each(explorer.jumps, [&](const Jump& jump) { grid.jumps.push_back({jump.step}); });
  std::set<Vector> points;
  std::ranges::for_each(map.nodes, [&](const Node& node) { points.insert(*as_point(node.position)); });
  for (const Node& node : map.nodes) {
    const bool has_stopped = node.is_target && explorer.question.stops_at_first;
    const std::vector<Explorer::Step> steps =
        node.is_open ? std::vector<Explorer::Step>() : explorer.steps(node.position);
    for (Jump& jump : node.is_open ? std::span<Jump>() : std::span(grid.jumps)) {
      Vector to = *as_point(node.position);
      lattice::add_multiple(to, 1, jump.step);
      Rational weight;
      for (const Explorer::Step& step : steps) {
        if (as_point(step.to) == to) {
          step.is_allowed ? void(weight += step.weight / grid.each) : void(grid.walls.insert(to));
        }
      }
      grid.stops_early = grid.stops_early || (has_stopped && points.contains(to));
      if (weight != 0 && jump.weight != 0 && weight != jump.weight) {
        return false;
      }
      jump.weight = weight == 0 ? jump.weight : weight;
    }
  }
  std::erase_if(grid.jumps, [](const Jump& jump) { return jump.weight == 0; });
  grid.skips_moves = !explorer.is_unconditional;
  return !grid.jumps.empty();
}

bool fits_a_page(const Grid& grid) {
  constexpr std::size_t kMostInALine = 60;
  constexpr std::size_t kMostCharacters = 110;
  std::set<Int> columns;
  std::set<Int> rows;
  std::size_t width = 2;
  for (const auto& [cell, value] : grid.cells) {
    columns.insert(cell.front());
    rows.insert(cell.back());
    width = std::max({width, value.get_str().size(), cell[0].get_str().size()});
  }
  return std::ranges::all_of(grid.cells, [](const auto& cell) { return is_short(cell.second); }) &&
         (grid.cells.begin()->first.size() == 1
              ? columns.size() <= kMostInALine
              : columns.size() * (width + 3) <= kMostCharacters && rows.size() <= kMostTableLines);
}

/// Writes each group's sequence as a sum of powers, if it is one with small rational bases other than 0 from `first`
/// jumps on.
bool find_powers(Stages& stages, unsigned first) {
  constexpr std::size_t kMostGroups = 4;
  constexpr int kLargestBase = 20;
  const WalkMap& map = stages.groups.map;
  const std::size_t size = map.nodes.size();
  if (size > kMostGroups) {
    return false;
  }
  // Multiplying by (shift - base) removes the powers of that base from every sequence.
  const auto without = [](std::vector<std::vector<Rational>> terms, const Rational& base) {
    for (std::size_t row = 0; row + 1 < terms.size(); ++row) {
      std::ranges::transform(terms[row + 1], terms[row], terms[row].begin(),
                             [&](const Rational& next, const Rational& now) { return Rational(next - base * now); });
    }
    terms.pop_back();
    return terms;
  };
  Int unit = 1;
  for (const Node& node : map.nodes) {
    for (const Arrow& arrow : node.arrows) {
      unit = lcm(unit, Rational(arrow.weight / stages.each).get_den());
    }
  }
  std::vector<Rational> candidates;
  for (int numerator = kLargestBase; numerator >= -kLargestBase; --numerator) {
    candidates.insert(candidates.end(), numerator == 0 ? 0 : 1, fraction(numerator, unit));
  }
  const std::vector<std::vector<Rational>> rows = spread(map, stages.each, first + candidates.size());
  const std::vector<Rational> zeros(size);
  stages.coefficients.resize(size);
  for (const Rational& base : candidates) {
    std::vector<std::vector<Rational>> part(rows.begin() + first, rows.end());
    Rational scale = checked_power(base, first);
    for (const Rational& other : candidates) {
      part = other == base ? part : without(std::move(part), other);
      scale *= other == base ? Rational(1) : Rational(base - other);
    }
    if (without(part, base)[0] != zeros) {
      return false;
    }
    if (part[0] != zeros) {
      stages.bases.push_back(base);
      for (std::size_t group = 0; group < size; ++group) {
        stages.coefficients[group].emplace_back(part[0][group] / scale);
      }
    }
  }
  stages.rows.assign(rows.begin(), rows.begin() + first + 1);
  return true;
}

std::optional<Stages> stages_on(const Explorer& explorer, const WalkMap& map) {
  constexpr std::size_t kFewGroups = 7;
  constexpr std::size_t kMostGroups = 18;
  constexpr std::size_t kFewStages = 10;
  constexpr int kLongestPower = 5000;
  const Question& question = explorer.question;
  // A walk that has ended keeps its value, which the stages would have to carry along.
  if (map.is_cut || (question.is_mean() && std::ranges::any_of(map.nodes, &Node::is_end))) {
    return std::nullopt;
  }
  Stages stages{find_groups(explorer, map), common_chance(question, map)};
  const std::vector<Node>& groups = stages.groups.map.nodes;
  const std::size_t last = small_limit(explorer.walk);
  const auto add_row = [&](const std::vector<Rational>& row, const Int& jumps) {
    for (std::size_t group = 0; group < groups.size(); ++group) {
      stages.total += row[group] * groups[group].worth * checked_power(stages.each, jumps);
    }
  };
  if (last <= (groups.size() <= kFewGroups ? kMostTableLines : kFewStages) && groups.size() <= kMostGroups) {
    stages.rows = spread(stages.groups.map, stages.each, last);
    if (std::ranges::all_of(stages.rows, [](const auto& row) { return std::ranges::all_of(row, is_short); })) {
      for (std::size_t jumps = question.is_exact() ? last : 0; jumps <= last; ++jumps) {
        add_row(stages.rows[jumps], static_cast<unsigned>(jumps));
      }
      return stages;
    }
  }
  const Int& jumps = *explorer.walk.limit->jumps;
  if (!question.is_exact() || jumps < 2 || jumps > kLongestPower || std::ranges::any_of(groups, &Node::is_open) ||
      !(find_powers(stages, 0) || find_powers(stages, 1))) {
    return std::nullopt;
  }
  std::vector<Rational> row(groups.size());
  for (std::size_t group = 0; group < groups.size(); ++group) {
    for (std::size_t base = 0; base < stages.bases.size(); ++base) {
      row[group] += stages.coefficients[group][base] * checked_power(stages.bases[base], jumps);
    }
  }
  add_row(row, jumps);
  return stages;
}

}  // namespace

std::optional<Coins> find_coins(const Explorer& explorer) {
  const auto is_a_coin = [](const Jump& jump) { return jump.step.size() == 1 && jump.step[0] > 0 && jump.weight == 1; };
  if (explorer.jumps.size() < 2 || explorer.jumps.size() > 7 || !std::ranges::all_of(explorer.jumps, is_a_coin) ||
      explorer.walk.limit || explorer.listed_targets().size() != 1) {
    return std::nullopt;
  }
  Coins table{.amount = explorer.listed_targets()[0].exact().get_num() - explorer.walk.starts[0].exact().get_num()};
  std::ranges::for_each(explorer.jumps, [&](const Jump& jump) { table.coins.push_back(jump.step[0]); });
  std::ranges::sort(table.coins);
  table.ways.resize(table.coins.size());
  std::set<Int> amounts{table.amount};
  for (std::size_t coin = table.coins.size(); coin-- > 1;) {
    for (auto amount = amounts.rbegin(); amount != amounts.rend() && *amount >= table.coins[coin]; ++amount) {
      if (amounts.insert(*amount - table.coins[coin]); amounts.size() > kMostTableLines + 10) {
        return std::nullopt;
      }
    }
    std::ranges::for_each(amounts, [&](const Int& amount) { table.ways[coin][amount]; });
  }
  for (std::size_t coin = 1; coin < table.coins.size(); ++coin) {
    for (auto& [amount, ways] : table.ways[coin]) {
      ways = coin > 1 ? table.ways[coin - 1].at(amount) : Int(amount >= 0 && amount % table.coins[0] == 0 ? 1 : 0);
      ways += amount >= table.coins[coin] ? table.ways[coin].at(amount - table.coins[coin]) : Int();
    }
  }
  table.total = table.ways.back().at(table.amount);
  return table;
}

std::optional<Grid> find_grid(Explorer& explorer) {
  constexpr std::size_t kMostCells = 200;
  constexpr std::size_t kMostTerms = 8;
  const RuleWalk& walk = explorer.walk;
  const std::size_t last = small_limit(walk);
  if (explorer.jumps.empty() || explorer.jumps.size() > kMostTerms || explorer.question.is_mean() ||
      explorer.jumps[0].step.size() > (walk.limit ? 1U : 2U) || (walk.limit && last > kMostTableLines)) {
    return std::nullopt;
  }
  const WalkMap map = explorer.draw(kMostCells, last);
  Grid grid{.ceilings = map.ceilings, .each = walk.limit ? common_chance(explorer.question, map) : Rational(1)};
  if (map.is_cut || map.nodes[0].is_outset || !weigh_jumps(explorer, map, grid)) {
    return std::nullopt;
  }
  std::vector<std::vector<Rational>> rows = spread(map, grid.each, walk.limit ? last : 0);
  if (!walk.limit) {
    const std::optional<std::vector<std::size_t>> order = ends_first(map);
    if (!order || std::ranges::any_of(grid.jumps, lattice::is_zero, &Jump::step)) {
      return std::nullopt;
    }
    for (const std::size_t node : std::vector(order->rbegin(), order->rend())) {
      for (const Arrow& arrow : map.nodes[node].arrows) {
        if (arrow.to != WalkMap::kLost) {
          rows[0][arrow.to] += rows[0][node] * arrow.weight;
        }
      }
    }
  }
  for (unsigned jumps = 0; jumps < rows.size(); ++jumps) {
    for (std::size_t node = 0; node < map.nodes.size(); ++node) {
      if (rows[jumps][node] == 0) {
        continue;
      }
      const Vector point = *as_point(map.nodes[node].position);
      const Vector cell = walk.limit ? lattice::extended(point, jumps) : point;
      grid.cells[cell] = rows[jumps][node];
      if (map.nodes[node].is_target && (!explorer.question.is_exact() || jumps == last)) {
        grid.counted.push_back(cell);
        grid.total += rows[jumps][node] * checked_power(grid.each, jumps);
      }
    }
  }
  return grid.cells.size() <= kMostCells && fits_a_page(grid) ? std::optional(std::move(grid)) : std::nullopt;
}

std::optional<Stages> find_stages(Explorer& explorer) {
  const Question& question = explorer.question;
  if ((question.is_mean() && question.quantity != Quantity::mean_value) ||
      (question.is_random() && explorer.walk.starts.size() > 1)) {
    return std::nullopt;
  }
  const WalkMap near = explorer.draw(kLargestMap, small_limit(explorer.walk));
  std::optional<Stages> stages = stages_on(explorer, near);
  // The positions that lie further on may complete a symmetry.
  if (!near.is_cut && std::ranges::any_of(near.nodes, &Node::is_open)) {
    std::optional<Stages> whole = stages_on(explorer, explorer.draw(kLargestMap / 4));
    if (whole && (!stages || whole->groups.members.size() <= stages->groups.members.size())) {
      return whole;
    }
  }
  return stages;
}

}  // namespace jugada::frog::walk_proof
