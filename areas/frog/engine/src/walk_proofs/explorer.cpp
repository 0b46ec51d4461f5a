#include "walk_proofs/explorer.hpp"

#include <algorithm>
#include <map>
#include <set>
#include <utility>

#include "rule_walks/algebra.hpp"
#include "rule_walks/translations.hpp"
#include "walk_proofs/target_cases.hpp"

namespace jugada::frog::walk_proof {
namespace {

constexpr std::uint64_t kStepsOfATask = 1'000'000;
constexpr std::size_t kMostMoves = 64;
constexpr std::uint64_t kLargestPosition = 32;

bool is_writable(const Value& position) {
  return position.is_collection()
             ? position.size() <= kLargestPosition && std::ranges::all_of(position.items(), is_writable)
             : !position.is(rules::Kind::number) || is_short(position.exact());
}

}  // namespace

Explorer::Explorer(const Question& asked, Budget& work)
    : question(asked), walk(asked.walk), budget(work), evaluator_(*walk.rule, work) {
  evaluator_.steps_left = kStepsOfATask;
  if (walk.starts.size() == 1 && as_point(walk.starts[0]) && !walk.rule->modulus) {
    find_jumps();
  }
  if (!question.is_mean() && question.quantity != Quantity::positions) {
    ceilings = frog::ceilings(walk, listed_targets(), budget);
    if (listed_targets().empty() && !jumps.empty()) {
      add_ceilings_of_equations();
    }
  }
}

/// A target's equation gives a ceiling if the jumps only raise its form, or only lower it.
void Explorer::add_ceilings_of_equations() {
  const Cases cases = target_cases(*this);
  for (std::size_t index = 0; cases && cases->size() == 1 && index < cases->front().forms.size(); ++index) {
    const Case& targets = cases->front();
    for (const int sign : {1, -1}) {
      const Vector form = sign > 0 ? targets.forms[index] : lattice::negated(targets.forms[index]);
      if (targets.moduli[index] == 0 &&
          std::ranges::all_of(jumps, [&](const Jump& jump) { return lattice::dot(form, jump.step) >= 0; })) {
        ceilings.push_back({form, sign * targets.values[index]});
      }
    }
  }
}

void Explorer::find_jumps() {
  const std::optional<Displacements> found = displacements(*walk.rule, walk.starts[0], true, budget);
  if (!found || found->moves.size() > kMostMoves ||
      !std::ranges::all_of(found->moves, [](const Displacement& move) { return constant_of(move).has_value(); })) {
    return;
  }
  is_unconditional = !walk.rule->stop && std::ranges::none_of(found->moves, &Displacement::is_conditional);
  Rational total;
  for (const Displacement& move : found->moves) {
    if (is_unconditional && move.weight.sign() == 0) {
      continue;
    }
    const Vector step = *constant_of(move);
    const auto known = std::ranges::find(jumps, step, &Jump::step);
    Jump& jump = known == jumps.end() ? jumps.emplace_back(Jump{step}) : *known;
    if (is_unconditional) {
      const Rational weight = walk.rule->has_probabilities && !question.is_random() ? Rational(1) : move.weight.exact();
      jump.weight += weight;
      total += weight;
    }
  }
  if (is_unconditional && question.is_random()) {
    std::ranges::for_each(jumps, [&](Jump& jump) { jump.weight /= total; });
  }
}

Value Explorer::value_at(const rules::Expression& expression, const Value& position) {
  const auto has_enough = [](const rules::Result& /*result*/) { return false; };
  const bool is_stuck =
      expression.uses(rules::kStuck) && evaluator_.each_move(position, rules::kFirstPlayer, has_enough);
  return evaluator_.value_at(expression, position, is_stuck);
}

bool Explorer::is_target(const Value& position) {
  return walk.is_closed ? position == walk.starts[0]
         : walk.target  ? holds(*walk.target, position)
                        : !question.is_mean();
}

bool Explorer::is_allowed(const Value& position) { return !walk.allowed || holds(*walk.allowed, position); }

std::vector<Explorer::Step> Explorer::steps(const Value& position, bool is_outset) {
  std::vector<Step> found;
  if (!is_outset && (question.stops_at_first || question.is_mean()) && is_target(position)) {
    return found;
  }
  Rational total;
  evaluator_.each_move(position, rules::kFirstPlayer, [&](const rules::Result& result) {
    if (found.size() == kMostMoves || !is_writable(result.heaps[0])) {
      throw rules::OutOfSteps();
    }
    const bool counts_once = walk.rule->has_probabilities && !question.is_random();
    found.push_back({result.heaps[0], counts_once ? Rational(1) : result.weight.exact(), result.cost.exact()});
    total += found.back().weight;
    return true;
  });
  for (Step& step : found) {
    step.weight /= question.is_random() ? total : Rational(1);
    step.is_allowed = is_allowed(step.to);
  }
  return found;
}

Rational Explorer::worth_of(const Node& node) {
  if (!question.is_mean()) {
    return node.is_target ? 1 : 0;
  }
  if (question.quantity != Quantity::mean_value) {
    Rational cost;
    for (const Arrow& arrow : node.arrows) {
      cost += arrow.weight * (question.quantity == Quantity::mean_cost ? arrow.cost : Rational(1));
    }
    return cost;
  }
  const Value value = node.is_end() || walk.limit ? value_at(*question.value, node.position) : Value(0);
  if (!value.is(rules::Kind::number) && !value.is(rules::Kind::test)) {
    throw rules::OutOfSteps();
  }
  return value.is(rules::Kind::test) ? Rational(to_int(value.word())) : value.exact();
}

WalkMap Explorer::draw_from(const std::vector<Value>& starts, std::size_t most, std::size_t depth) {
  WalkMap map;
  std::map<Value, std::size_t> numbers;
  std::set<std::size_t> used_ceilings;
  const auto number_of = [&](const Value& position, std::size_t its_depth) {
    const auto [found, is_new] = numbers.try_emplace(position, map.nodes.size());
    if (is_new) {
      map.nodes.push_back({.position = position, .depth = its_depth, .is_open = true});
      map.nodes.back().is_target = is_target(position);
    }
    return found->second;
  };
  const auto is_past = [&](const Value& position) {
    const std::optional<Vector> point = ceilings.empty() ? std::nullopt : as_point(position);
    for (std::size_t index = 0; point && point->size() == ceilings[0].form.size() && index < ceilings.size(); ++index) {
      if (lattice::dot(ceilings[index].form, *point) > ceilings[index].highest) {
        return used_ceilings.insert(index), true;
      }
    }
    return false;
  };
  const auto explore = [&] {
    // A closed walk of a given length may pass through its start like any other.
    if (walk.is_closed && starts == walk.starts &&
        (!question.is_exact() || *walk.limit->jumps == 0 || question.stops_at_first || question.is_mean())) {
      map.nodes.push_back({.position = starts[0], .is_outset = true, .is_open = true});
      map.starts = {0};
    } else {
      std::ranges::for_each(starts, [&](const Value& start) { map.starts.push_back(number_of(start, 0)); });
    }
    std::size_t next = 0;
    for (; next < map.nodes.size() && map.nodes[next].depth < depth && map.nodes.size() <= most; ++next) {
      std::vector<Arrow> arrows;
      for (const Step& step : steps(map.nodes[next].position, map.nodes[next].is_outset)) {
        const bool is_lost = !step.is_allowed || is_past(step.to);
        arrows.push_back(
            {is_lost ? WalkMap::kLost : number_of(step.to, map.nodes[next].depth + 1), step.weight, step.cost});
      }
      map.nodes[next].arrows = std::move(arrows);
      map.nodes[next].is_open = false;
    }
    std::ranges::for_each(map.nodes, [&](Node& node) { node.worth = worth_of(node); });
    return Value::test(map.nodes.size() <= most);
  };
  evaluator_.steps_left = kStepsOfATask;
  map.is_cut = rules::Evaluator::try_out(explore) != Value::test(true);
  evaluator_.steps_left = kStepsOfATask;
  std::ranges::for_each(used_ceilings, [&](std::size_t index) { map.ceilings.push_back(ceilings[index]); });
  return map;
}

std::size_t small_limit(const RuleWalk& walk) {
  constexpr int kLarge = 1000;
  return walk.limit && *walk.limit->jumps < kLarge ? walk.limit->jumps->get_ui() : SIZE_MAX;
}

std::vector<std::size_t> distances_to(const WalkMap& map, bool (*is_goal)(const Node&)) {
  std::vector<std::vector<std::size_t>> sources(map.nodes.size());
  std::vector<std::size_t> distances(map.nodes.size(), SIZE_MAX);
  std::vector<std::size_t> queue;
  for (std::size_t node = 0; node < map.nodes.size(); ++node) {
    for (const Arrow& arrow : map.nodes[node].arrows) {
      if (arrow.to != WalkMap::kLost) {
        sources[arrow.to].push_back(node);
      }
    }
    if (is_goal(map.nodes[node])) {
      distances[queue.emplace_back(node)] = 0;
    }
  }
  for (std::size_t next = 0; next < queue.size(); ++next) {
    for (const std::size_t source : sources[queue[next]]) {
      if (distances[source] == SIZE_MAX) {
        distances[source] = distances[queue[next]] + 1;
        queue.push_back(source);
      }
    }
  }
  return distances;
}

std::optional<std::vector<std::size_t>> ends_first(const WalkMap& map) {
  std::vector<std::size_t> order;
  std::vector<bool> is_placed(map.nodes.size());
  for (std::size_t before = SIZE_MAX; before != order.size();) {
    before = order.size();
    for (std::size_t node = map.nodes.size(); node-- > 0;) {
      if (!is_placed[node] && std::ranges::all_of(map.nodes[node].arrows, [&](const Arrow& arrow) {
            return arrow.to == WalkMap::kLost || arrow.to == node || is_placed[arrow.to];
          })) {
        is_placed[order.emplace_back(node)] = true;
      }
    }
  }
  return order.size() == map.nodes.size() ? std::optional(order) : std::nullopt;
}

Rational common_chance(const Question& question, const WalkMap& map) {
  std::set<Rational> weights;
  for (const Node& node : map.nodes) {
    std::ranges::for_each(node.arrows, [&](const Arrow& arrow) { weights.insert(arrow.weight); });
  }
  return question.is_random() && weights.size() == 1 ? *weights.begin() : Rational(1);
}

bool is_short(const Rational& number) {
  return bit_length(number.get_num()) <= 48 && bit_length(number.get_den()) <= 32;
}

}  // namespace jugada::frog::walk_proof
