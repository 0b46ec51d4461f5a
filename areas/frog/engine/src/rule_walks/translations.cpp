#include "rule_walks/translations.hpp"

#include <algorithm>
#include <map>
#include <utility>

namespace jugada::frog {
namespace {

using rules::Op;
using rules::Value;

/// Each monomial lists its variables in ascending order. The coordinates come first; any later one is at least 0.
using Terms = std::map<std::vector<std::size_t>, Rational>;

void add_terms(Terms& sum, const Terms& more, const Rational& times) {
  for (const auto& [monomial, coefficient] : more) {
    sum[monomial] += times * coefficient;
    if (sum[monomial] == 0) {
      sum.erase(monomial);
    }
  }
}

/// A number or a tuple of numbers, each a polynomial, or absent if it is none.
struct Algebraic {
  bool is_tuple = false;
  std::vector<std::optional<Terms>> parts{1};
};

/// What one move adds to each coordinate.
struct Displacement {
  std::vector<std::optional<Terms>> parts;
  bool is_conditional = false;
  Value weight;
};

/// Runs the moves of a rule on a point of unknown coordinates.
class DisplacementFinder {
 public:
  DisplacementFinder(const rules::Rule& rule, const Value& start, Budget& budget)
      : rule_(rule), evaluator_(rule, budget) {
    constexpr std::uint64_t kMostSteps = 1'000'000;
    evaluator_.steps_left = kMostSteps;
    Algebraic& point = unknowns_[rules::kPosition] = {start.is(rules::Kind::tuple), {}};
    for (; symbols_ < (point.is_tuple ? start.items().size() : 1); ++symbols_) {
      point.parts.emplace_back(Terms{{{symbols_}, 1}});
      if (rule.head.size() > 1) {
        unknowns_[rule.head_slot(symbols_)] = {false, {point.parts.back()}};
      }
    }
  }

  std::optional<std::vector<Displacement>> find() && {
    const auto run = [this] {
      for (const rules::Move& move : rule_.moves) {
        evaluator_[rules::kWeight] = Value(1);
        follow(move, 0, false);
      }
      return Value();
    };
    return rules::Evaluator::try_out(run) ? std::optional(std::move(found_)) : std::nullopt;
  }

 private:
  bool is_known(const rules::Expression& expression) const {
    return std::ranges::none_of(expression.inputs, [this](rules::Slot slot) { return unknowns_.contains(slot); });
  }

  static std::optional<Terms> combined(Op op, const std::optional<Terms>& a, const std::optional<Terms>& b) {
    constexpr std::size_t kMostProducts = 64;
    if (!a || !b || a->size() * b->size() > kMostProducts) {
      return std::nullopt;
    }
    Terms result = op == Op::multiply ? Terms() : *a;
    if (op != Op::multiply) {
      add_terms(result, *b, op == Op::add ? 1 : -1);
    }
    for (const auto& [left, times] : op == Op::multiply ? *a : Terms()) {
      for (const auto& [right, coefficient] : *b) {
        std::vector<std::size_t> monomial;
        std::ranges::merge(left, right, std::back_inserter(monomial));
        if (monomial.size() > kMostProducts) {
          return std::nullopt;
        }
        add_terms(result, {{monomial, coefficient}}, times);
      }
    }
    return result;
  }

  static Algebraic of_value(const Value& value) {
    Algebraic found{value.is(rules::Kind::tuple), {}};
    for (const Value& part : found.is_tuple ? value.items() : std::vector{value}) {
      found.parts.push_back(part.is_integer() ? combined(Op::add, Terms(), Terms{{{}, part.exact()}}) : std::nullopt);
    }
    return found;
  }

  Algebraic of(const rules::Expression& expression) {
    if (is_known(expression)) {
      return of_value(evaluator_.value(expression));
    }
    const Op op = expression.op;
    if (op == Op::variable) {
      return unknowns_.at(expression.slot);
    }
    const bool is_square = op == Op::power && expression.operands[1].value == Value(2);
    if (op == Op::tuple) {
      Algebraic tuple{true, {}};
      for (const rules::Expression& operand : expression.operands) {
        const Algebraic part = of(operand);
        tuple.parts.push_back(part.is_tuple ? std::nullopt : part.parts[0]);
      }
      return tuple;
    }
    if (op != Op::add && op != Op::subtract && op != Op::multiply && op != Op::opposite && op != Op::item &&
        !is_square) {
      return {};
    }
    Algebraic a = of(expression.operands[0]);
    if (op == Op::item) {
      const Value place = is_known(expression.operands[1]) ? evaluator_.value(expression.operands[1]) : Value();
      const bool is_there = a.is_tuple && place.is_word() && place.word() >= 1 && place.word() <= std::ssize(a.parts);
      return is_there ? Algebraic{false, {a.parts[static_cast<std::size_t>(place.word() - 1)]}} : Algebraic();
    }
    Algebraic b = op == Op::opposite ? of_value(Value(-1)) : is_square ? a : of(expression.operands[1]);
    const bool multiplies = op != Op::add && op != Op::subtract;
    if (multiplies && b.is_tuple) {
      std::swap(a, b);
    }
    if (multiplies ? b.is_tuple : a.is_tuple != b.is_tuple || a.parts.size() != b.parts.size()) {
      return {};
    }
    for (std::size_t index = 0; index < a.parts.size(); ++index) {
      a.parts[index] = combined(multiplies ? Op::multiply : op, a.parts[index], b.parts[multiplies ? 0 : index]);
    }
    return a;
  }

  void follow(const rules::Move& move, std::size_t at, bool is_conditional) {
    if (found_.size() > kMostListed) {
      throw rules::OutOfSteps();
    }
    if (at == move.clauses.size()) {
      const Algebraic result = of(move.results[0]);
      const Algebraic& point = unknowns_.at(rules::kPosition);
      const bool is_alike = result.is_tuple == point.is_tuple && result.parts.size() == point.parts.size();
      Displacement& made = found_.emplace_back(Displacement{point.parts, is_conditional, evaluator_[rules::kWeight]});
      for (std::size_t axis = 0; axis < point.parts.size(); ++axis) {
        made.parts[axis] = is_alike ? combined(Op::subtract, result.parts[axis], point.parts[axis]) : std::nullopt;
      }
      return;
    }
    const rules::Clause& clause = move.clauses[at];
    if (is_known(clause.expression)) {
      evaluator_.each_way({&clause, 1}, [&] { return follow(move, at + 1, is_conditional), true; });
      return;
    }
    Algebraic given =
        clause.kind == rules::Clause::Kind::binding && !clause.takes_apart ? of(clause.expression) : Algebraic();
    if (clause.kind == rules::Clause::Kind::loop && clause.expression.op == Op::span && !clause.takes_apart) {
      given.parts[0] = combined(Op::add, of(clause.expression.operands[0]).parts.at(0), Terms{{{symbols_++}, 1}});
    }
    std::ranges::for_each(clause.slots, [&](rules::Slot slot) { unknowns_[slot] = given; });
    follow(move, at + 1, true);
    std::ranges::for_each(clause.slots, [&](rules::Slot slot) { unknowns_.erase(slot); });
  }

  const rules::Rule& rule_;
  rules::Evaluator evaluator_;
  std::map<rules::Slot, Algebraic> unknowns_;
  std::size_t symbols_ = 0;
  std::vector<Displacement> found_;
};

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
  const std::optional<std::vector<Displacement>> moves = DisplacementFinder(rule, start, budget).find();
  std::vector<WeightedJump> jumps;
  for (const Displacement& move : moves.value_or(std::vector<Displacement>())) {
    Vector jump;
    for (const std::optional<Terms>& terms : move.parts) {
      if (move.is_conditional || !terms || terms->size() != terms->count({})) {
        return std::nullopt;
      }
      jump.push_back(terms->empty() ? Int() : terms->begin()->second.get_num());
    }
    if (move.weight.sign() != 0) {
      jumps.push_back({std::move(jump), move.weight});
    }
  }
  return jumps.empty() ? std::nullopt : std::optional(std::move(jumps));
}

std::optional<rules::Expression> not_past_targets(const RuleWalk& walk, std::span<const Value> targets,
                                                  Budget& budget) {
  constexpr std::size_t kMostForms = 8;
  constexpr std::size_t kMostWork = 200'000;
  const Value& model = walk.starts.front();
  std::vector<Vector> starts;
  std::vector<Vector> ends;
  for (const auto& [values, points] : {std::pair{std::span(walk.starts), &starts}, {targets, &ends}}) {
    for (const Value& value : values) {
      const std::optional<Vector> point = as_point(value);
      if (!point || value.kind() != model.kind() || (!starts.empty() && point->size() != starts.front().size())) {
        return std::nullopt;
      }
      points->push_back(*point);
    }
  }
  const std::optional<std::vector<Displacement>> moves =
      ends.empty() || walk.rule->modulus ? std::nullopt : DisplacementFinder(*walk.rule, model, budget).find();
  if (!moves) {
    return std::nullopt;
  }
  const std::vector<bool> is_natural = natural_axes(starts, *moves);
  const std::size_t dimension = is_natural.size();
  std::vector<rules::Expression> bounds;
  const auto try_form = [&](const Vector& form) {
    bool rises = false;
    const bool never_falls = std::ranges::all_of(*moves, [&](const Displacement& move) {
      Terms change;
      budget.spend(64 * dimension);
      for (std::size_t axis = 0; axis < dimension; ++axis) {
        if (form[axis] != 0 && !move.parts[axis]) {
          return false;
        }
        add_terms(change, move.parts[axis].value_or(Terms()), form[axis]);
      }
      rises = rises || !change.empty();
      return is_never_negative(change, is_natural);
    });
    if (!never_falls || !rises || bounds.size() == kMostForms + dimension) {
      return;
    }
    std::vector<rules::Expression> terms{rules::make_constant(Value(0))};
    for (std::size_t axis = 0; axis < dimension; ++axis) {
      const rules::Expression part = coordinate(*walk.rule, axis, model.is(rules::Kind::tuple));
      terms.insert(terms.end(), form[axis] == 0 ? 0 : 1,
                   rules::make_expression(Op::multiply, {rules::make_constant(Value::number(form[axis])), part}));
    }
    Int highest = lattice::dot(form, ends.front());
    std::ranges::for_each(ends, [&](const Vector& end) { highest = std::max(highest, lattice::dot(form, end)); });
    bounds.push_back(rules::make_expression(Op::less_equal, {rules::make_expression(Op::sum, std::move(terms)),
                                                             rules::make_constant(Value::number(highest))}));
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
    for (std::size_t axis = 0; axis < dimension && (work += dimension * (1 + moves->size() / 4)) < kMostWork;) {
      if (std::ranges::max(form) == size || std::ranges::min(form) == -size) {
        try_form(form);
      }
      for (axis = 0; axis < dimension && ++form[axis] > size; ++axis) {
        form[axis] = -size;
      }
    }
  }
  return bounds.empty() ? std::nullopt : std::optional(rules::make_expression(Op::conjunction, std::move(bounds)));
}

}  // namespace jugada::frog
