#include "rule_walks/translations.hpp"

#include <algorithm>
#include <map>
#include <utility>

#include "rule_walks/algebra.hpp"

namespace jugada::frog {
namespace {

using rules::Op;
using rules::Value;

bool is_never_negative(const std::optional<Terms>& terms, const std::vector<bool>& is_natural) {
  return terms && std::ranges::all_of(*terms, [&](const auto& term) {
           return term.second > 0 && std::ranges::all_of(term.first, [&](std::size_t symbol) {
                    return symbol >= is_natural.size() || is_natural[symbol];
                  });
         });
}

/// Returns which coordinates are never negative: they start so, and every move keeps them so.
std::vector<bool> natural_axes(const std::vector<Vector>& starts, const std::vector<Displacement>& moves) {
  std::vector<bool> is_natural(starts.front().size());
  for (std::size_t axis = 0; axis < is_natural.size(); ++axis) {
    is_natural[axis] = std::ranges::all_of(starts, [&](const Vector& start) { return start[axis] >= 0; });
  }
  for (std::size_t round = 0; round < is_natural.size(); ++round) {
    for (std::size_t axis = 0; axis < is_natural.size(); ++axis) {
      is_natural[axis] =
          is_natural[axis] && std::ranges::all_of(moves, [&](const Displacement& move) {
            std::optional<Terms> result = move.parts[axis];
            return result && (add_terms(*result, {{{axis}, 1}}, 1), is_never_negative(result, is_natural));
          });
    }
  }
  return is_natural;
}

rules::Expression coordinate(const rules::Rule& rule, std::size_t axis, bool is_tuple) {
  const rules::Expression position = rules::make_variable(rules::kPosition);
  return rule.head.size() > 1 ? rules::make_variable(rule.head_slot(axis))
         : is_tuple
             ? rules::make_expression(Op::item, {position, rules::make_constant(Value(static_cast<Word>(axis + 1)))})
             : position;
}

rules::Expression as_expression(const Expression& part, const rules::Rule& rule) {
  using Kind = Expression::Kind;
  std::vector<rules::Expression> operands;
  std::ranges::for_each(part.operands,
                        [&](const Expression& operand) { operands.push_back(as_expression(operand, rule)); });
  const auto with_constant = [&](Op op, Word constant) {
    return rules::make_expression(op, {operands[0], rules::make_constant(Value(constant))});
  };
  switch (part.kind) {
    case Kind::constant: return rules::make_constant(Value::number(part.value));
    case Kind::variable: return coordinate(rule, part.index, false);
    case Kind::power: return with_constant(Op::power, static_cast<Word>(part.index));
    case Kind::fractional_part: return with_constant(Op::remainder, 1);
    case Kind::at_least_zero: return with_constant(Op::greater_equal, 0);
    case Kind::above_zero: return with_constant(Op::greater, 0);
    default: break;
  }
  const std::map<Kind, Op> ops = {
      {Kind::sum, Op::sum},         {Kind::product, Op::product}, {Kind::absolute, Op::absolute},
      {Kind::maximum, Op::maximum}, {Kind::minimum, Op::minimum}, {Kind::floor, Op::floor},
      {Kind::all, Op::conjunction}, {Kind::any, Op::disjunction}, {Kind::negation, Op::negation}};
  const Op op = ops.at(part.kind);
  return rules::gathers(op) && operands.size() == 1 ? operands[0] : rules::make_expression(op, std::move(operands));
}

}  // namespace

std::optional<Vector> as_point(const Value& position) {
  Vector point;
  for (const Value& part : position.is(rules::Kind::tuple) ? std::span(position.items()) : std::span(&position, 1)) {
    if (!part.is_integer()) {
      return std::nullopt;
    }
    point.push_back(part.exact().get_num());
  }
  return point.empty() ? std::nullopt : std::optional(std::move(point));
}

Value as_position(const Vector& point) {
  std::vector<Value> parts(point.size());
  std::ranges::transform(point, parts.begin(), [](const Int& number) { return Value::number(number); });
  return parts.size() == 1 ? parts[0] : Value::tuple(std::move(parts));
}

rules::Expression as_test(const Region& region, const rules::Rule& rule) {
  return as_expression(region.condition, rule);
}

std::optional<std::vector<WeightedJump>> constant_jumps(const rules::Rule& rule, const Value& start, Budget& budget) {
  if (!as_point(start) || rule.modulus || rule.stop || rule.unrepeated) {
    return std::nullopt;
  }
  std::vector<WeightedJump> jumps;
  const Displacements found = displacements(rule, start, false, budget).value_or(Displacements());
  for (const Displacement& move : found.moves) {
    std::optional<Vector> jump = constant_of(move);
    if (move.is_conditional || !jump) {
      return std::nullopt;
    }
    if (move.weight.sign() != 0) {
      jumps.push_back({std::move(*jump), move.weight});
    }
  }
  return jumps.empty() ? std::nullopt : std::optional(std::move(jumps));
}

std::vector<std::string> coordinate_names(const rules::Rule& rule, const Value& model) {
  if (rule.head.size() > 1 || !model.is(rules::Kind::tuple)) {
    return rule.head;
  }
  std::vector<std::string> names;
  while (names.size() < model.items().size()) {
    names.push_back(rule.head[0] + "[" + std::to_string(names.size() + 1) + "]");
  }
  return names;
}

std::vector<Ceiling> ceilings(const RuleWalk& walk, std::span<const Value> targets, Budget& budget) {
  constexpr std::size_t kMostForms = 8;
  constexpr std::size_t kMostWork = 200'000;
  const Value& model = walk.starts.front();
  std::vector<Vector> starts;
  std::vector<Vector> ends;
  for (const auto& [values, points] : {std::pair{std::span(walk.starts), &starts}, {targets, &ends}}) {
    for (const Value& value : values) {
      const std::optional<Vector> point = as_point(value);
      if (!point || value.kind() != model.kind() || (!starts.empty() && point->size() != starts.front().size())) {
        return {};
      }
      points->push_back(*point);
    }
  }
  const std::optional<Displacements> found =
      ends.empty() || walk.rule->modulus ? std::nullopt : displacements(*walk.rule, model, false, budget);
  if (!found) {
    return {};
  }
  const std::vector<Displacement>& moves = found->moves;
  const std::vector<bool> is_natural = natural_axes(starts, moves);
  const std::size_t dimension = is_natural.size();
  std::vector<Ceiling> bounds;
  const auto try_form = [&](const Vector& form) {
    bool rises = false;
    bool needs_signs = false;
    const bool never_falls = std::ranges::all_of(moves, [&](const Displacement& move) {
      Terms change;
      budget.spend(64 * dimension);
      for (std::size_t axis = 0; axis < dimension; ++axis) {
        if (form[axis] != 0 && !move.parts[axis]) {
          return false;
        }
        add_terms(change, move.parts[axis].value_or(Terms()), form[axis]);
      }
      rises = rises || !change.empty();
      needs_signs = needs_signs || std::ranges::any_of(change, [&](const auto& term) {
                      return !term.first.empty() && term.first[0] < dimension;
                    });
      return is_never_negative(change, is_natural);
    });
    if (!never_falls || !rises || bounds.size() == kMostForms + dimension) {
      return;
    }
    Int highest = lattice::dot(form, ends.front());
    std::ranges::for_each(ends, [&](const Vector& end) { highest = std::max(highest, lattice::dot(form, end)); });
    std::vector<std::size_t>& naturals = bounds.emplace_back(Ceiling{form, highest}).naturals;
    for (std::size_t axis = 0; needs_signs && axis < dimension; ++axis) {
      naturals.insert(naturals.end(), is_natural[axis] ? 1 : 0, axis);
    }
  };
  for (std::size_t axis = 0; axis < dimension; ++axis) {
    try_form(lattice::unit_vector(dimension, axis));
    try_form(lattice::negated(lattice::unit_vector(dimension, axis)));
  }
  try_form(Vector(dimension, 1));
  // The other forms are tried from the smallest coefficients up, until some are found or the work is done.
  std::size_t work = 0;
  for (int size = 1; bounds.size() < dimension && dimension > 1 && size <= 12; ++size) {
    Vector form(dimension, -size);
    for (std::size_t axis = 0; axis < dimension && (work += dimension * (1 + moves.size() / 4)) < kMostWork;) {
      if (std::ranges::max(form) == size || std::ranges::min(form) == -size) {
        try_form(form);
      }
      for (axis = 0; axis < dimension && ++form[axis] > size; ++axis) {
        form[axis] = -size;
      }
    }
  }
  return bounds;
}

std::optional<rules::Expression> not_past_targets(const RuleWalk& walk, std::span<const Value> targets,
                                                  Budget& budget) {
  std::vector<rules::Expression> bounds;
  for (const Ceiling& ceiling : ceilings(walk, targets, budget)) {
    std::vector<rules::Expression> terms{rules::make_constant(Value(0))};
    for (std::size_t axis = 0; axis < ceiling.form.size(); ++axis) {
      const rules::Expression factor = rules::make_constant(Value::number(ceiling.form[axis]));
      const rules::Expression part = coordinate(*walk.rule, axis, walk.starts.front().is(rules::Kind::tuple));
      terms.insert(terms.end(), ceiling.form[axis] == 0 ? 0 : 1, rules::make_expression(Op::multiply, {factor, part}));
    }
    bounds.push_back(rules::make_expression(Op::less_equal, {rules::make_expression(Op::sum, std::move(terms)),
                                                             rules::make_constant(Value::number(ceiling.highest))}));
  }
  return bounds.empty() ? std::nullopt : std::optional(rules::make_expression(Op::conjunction, std::move(bounds)));
}

}  // namespace jugada::frog
