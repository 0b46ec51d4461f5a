/// Solves the equations that sort the walks from each position by their first jump.

#include <algorithm>
#include <map>
#include <utility>

#include "jugada/core/number.hpp"
#include "walk_proofs/finders.hpp"

namespace jugada::frog::walk_proof {
namespace {

using Equation = Elimination::Equation;

/// Eliminates first the unknown that makes the fewest new terms.
std::size_t easiest(const std::vector<Equation>& equations, std::size_t kept) {
  const auto difficulty = [&](const Equation& equation) {
    const auto uses = std::ranges::count_if(equations, [&](const Equation& other) {
      return other.unknown != equation.unknown && other.terms.contains(equation.unknown);
    });
    const std::size_t others = equation.terms.size() - equation.terms.count(equation.unknown);
    return equation.unknown == kept ? SIZE_MAX : static_cast<std::size_t>(uses) * others;
  };
  const auto found = std::ranges::min_element(equations.rbegin(), equations.rend(), {}, difficulty);
  return static_cast<std::size_t>(equations.rend() - found - 1);
}

bool has_short_numbers(const Equation& equation) {
  return is_short(equation.constant) &&
         std::ranges::all_of(equation.terms, [](const auto& term) { return is_short(term.second); });
}

/// Requires that from every unknown some way leads out, so that no coefficient of an unknown on itself is 1.
bool eliminate(Elimination& elimination) {
  constexpr std::size_t kMostWritten = 24;
  std::vector<Equation> left = elimination.equations;
  std::size_t written = 0;
  while (!left.empty()) {
    const auto next = left.begin() + static_cast<std::ptrdiff_t>(easiest(left, elimination.groups.map.starts[0]));
    Elimination::Step& step = elimination.steps.emplace_back(Elimination::Step{*next});
    left.erase(next);
    Equation& solved = step.solved;
    if (const auto itself = solved.terms.extract(solved.unknown)) {
      const Rational rest = 1 - itself.mapped();
      step.had_itself = true;
      solved.constant /= rest;
      std::ranges::for_each(solved.terms, [&](auto& term) { term.second /= rest; });
    }
    for (Equation& other : left) {
      if (const auto term = other.terms.extract(solved.unknown)) {
        other.constant += term.mapped() * solved.constant;
        for (const auto& [unknown, coefficient] : solved.terms) {
          other.terms[unknown] += term.mapped() * coefficient;
        }
        step.substituted.push_back(other);
      }
    }
    written += step.substituted.size();
    if (written > kMostWritten || !has_short_numbers(solved)) {
      return false;
    }
  }
  elimination.total = elimination.steps.back().solved.constant;
  return true;
}

}  // namespace

std::optional<Values> find_values(const WalkMap& map) {
  constexpr std::size_t kMostRows = 30;
  constexpr std::size_t kMostArrows = 8;
  const auto rows = map.nodes.size() - static_cast<std::size_t>(std::ranges::count_if(map.nodes, &Node::is_end));
  const std::optional<std::vector<std::size_t>> order = rows > kMostRows ? std::nullopt : ends_first(map);
  if (!order) {
    return std::nullopt;
  }
  Values table{.map = map, .values = std::vector<Rational>(map.nodes.size())};
  for (const std::size_t index : *order) {
    Node& node = table.map.nodes[index];
    std::vector<Arrow> joined;
    Rational staying;
    Rational value = node.worth;
    for (const Arrow& arrow : node.arrows) {
      const auto known = std::ranges::find(joined, arrow.to, &Arrow::to);
      (known == joined.end() ? joined.emplace_back(Arrow{arrow.to}) : *known).weight += arrow.weight;
      if (arrow.to == index) {
        staying += arrow.weight;
      } else if (arrow.to != WalkMap::kLost) {
        value += arrow.weight * table.values[arrow.to];
      }
    }
    node.arrows = joined;
    if (staying >= 1 || joined.size() > kMostArrows || !is_short(value / (1 - staying))) {
      return std::nullopt;
    }
    table.values[index] = value / (1 - staying);
    table.order.insert(table.order.end(), node.is_end() ? 0 : 1, index);
  }
  table.total = table.values[map.starts[0]];
  return table;
}

std::optional<Elimination> find_elimination(const Explorer& explorer, const WalkMap& map) {
  constexpr std::size_t kMostUnknowns = 12;
  const bool is_mean = explorer.question.is_mean();
  Elimination elimination{.groups = find_groups(explorer, map), .least_chance = 1};
  const WalkMap& groups = elimination.groups.map;
  const std::vector<std::size_t> distances =
      is_mean ? distances_to(groups, [](const Node& node) { return node.is_end(); })
              : distances_to(groups, [](const Node& node) { return node.is_target; });
  for (std::size_t group = 0; group < groups.nodes.size(); ++group) {
    if (groups.nodes[group].is_end()) {
      continue;
    }
    if (distances[group] == SIZE_MAX) {
      elimination.hopeless.push_back(group);
      continue;
    }
    Equation& equation = elimination.equations.emplace_back(Equation{group, groups.nodes[group].worth});
    for (const auto& [to, weight, cost] : groups.nodes[group].arrows) {
      elimination.least_chance = std::min(elimination.least_chance, weight);
      if (to != WalkMap::kLost && groups.nodes[to].is_end()) {
        equation.constant += weight * groups.nodes[to].worth;
      } else if (to != WalkMap::kLost && distances[to] != SIZE_MAX) {
        equation.terms[to] = weight;
      }
    }
    elimination.longest = std::max(elimination.longest, distances[group]);
  }
  const bool applies = explorer.question.is_random() && (!is_mean || elimination.hopeless.empty()) &&
                       elimination.equations.size() + elimination.hopeless.size() <= kMostUnknowns &&
                       std::ranges::count(elimination.equations, groups.starts[0], &Equation::unknown) == 1;
  return applies && eliminate(elimination) ? std::optional(std::move(elimination)) : std::nullopt;
}

std::optional<Drift> find_drift(const Explorer& explorer) {
  constexpr std::size_t kMostRows = 12;
  const RuleWalk& walk = explorer.walk;
  if (explorer.question.quantity != Quantity::mean_value || !walk.limit || walk.target || walk.is_closed ||
      !explorer.is_unconditional || explorer.jumps.empty() || explorer.jumps.size() > kMostRows) {
    return std::nullopt;
  }
  Algebra algebra(*walk.rule, true, explorer.budget);
  algebra.stand_at_any_point(walk.starts[0]);
  algebra.unknowns[rules::kStuck];
  const std::optional<Terms> value = algebra.of(*explorer.question.value).number();
  const Vector start = *as_point(walk.starts[0]);
  if (!value || algebra.symbols.size() != start.size()) {
    return std::nullopt;
  }
  const auto moved_by = [&](const Vector& step) {
    std::optional<Terms> sum = Terms();
    for (const auto& [monomial, coefficient] : *value) {
      std::optional<Terms> term = constant_terms(coefficient);
      for (const std::size_t axis : monomial) {
        term = combined(Op::multiply, term, combined(Op::add, Terms{{{axis}, 1}}, constant_terms(step[axis])));
      }
      sum = combined(Op::add, sum, term);
    }
    return sum;
  };
  Drift drift{terms_text(*value, algebra.symbols), explorer.jumps};
  Terms mean;
  for (const Jump& jump : explorer.jumps) {
    const std::optional<Terms> change = combined(Op::subtract, moved_by(jump.step), value);
    if (!change) {
      return std::nullopt;
    }
    drift.changes.push_back(terms_text(*change, algebra.symbols));
    add_terms(mean, *change, jump.weight);
  }
  std::optional<Terms> from_start = moved_by(start);
  if (!from_start || mean.size() != mean.count({})) {
    return std::nullopt;
  }
  drift.mean_change = mean[{}];
  drift.at_start = (*from_start)[{}];
  drift.total = drift.at_start + *walk.limit->jumps * drift.mean_change;
  return drift;
}

std::optional<Ruin> find_ruin(Explorer& explorer, const WalkMap& map) {
  constexpr int kShortestLine = 5;
  const Question& question = explorer.question;
  const auto is_a_step = [](const Jump& jump) { return jump.step.size() == 1 && abs(jump.step[0]) == 1; };
  if (explorer.jumps.size() != 2 || !std::ranges::all_of(explorer.jumps, is_a_step) || map.nodes[0].is_end() ||
      explorer.walk.is_closed || !map.nodes[0].position.is_integer()) {
    return std::nullopt;
  }
  // The inner positions are consecutive, since the walk gets to each by steps of 1.
  const Int start = map.nodes[0].position.exact().get_num();
  Ruin ruin{.from = start - 1, .to = start + 1};
  std::map<Int, Rational> ends;
  for (const Node& node : map.nodes) {
    const Int at = node.position.exact().get_num();
    if (node.is_end()) {
      ends[at] = node.worth;
      continue;
    }
    Rational up;
    for (const Explorer::Step& step : explorer.steps(node.position)) {
      up += step.to > node.position ? step.weight : Rational();
    }
    if (up == 0 || up == 1 || (ruin.forwards != 0 && up != ruin.forwards)) {
      return std::nullopt;
    }
    ruin = {std::min<Int>(ruin.from, at - 1), std::max<Int>(ruin.to, at + 1), up, 1 - up};
  }
  if (ends[ruin.from] == 1) {
    std::swap(ruin.from, ruin.to);
    std::swap(ruin.forwards, ruin.backwards);
  }
  const Int length = abs(ruin.to - ruin.from);
  const Int gone = abs(start - ruin.from);
  const Rational ratio = ruin.backwards / ruin.forwards;
  if (question.quantity == Quantity::chance && ends[ruin.from] == 0 && ends[ruin.to] == 1) {
    ruin.total = ratio == 1 ? fraction(gone, length)
                            : Rational((checked_power(ratio, gone) - 1) / (checked_power(ratio, length) - 1));
  } else if (question.quantity == Quantity::mean_jumps && ratio == 1) {
    ruin.total = gone * (length - gone);
  } else {
    return std::nullopt;
  }
  return length >= kShortestLine ? std::optional(ruin) : std::nullopt;
}

}  // namespace jugada::frog::walk_proof
