#include "jugada/rules/evaluator.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "jugada/core/text.hpp"
#include "jugada/messages/rules.hpp"
#include "operations.hpp"

namespace jugada::rules {
namespace {

namespace say = messages::rules;

/// Gives its place to an error that has none yet.
template <typename Work>
auto placed(Place place, Work work) try {
  return work();
} catch (const RuleError&) {
  throw;
} catch (const InputError& error) {
  throw RuleError(error.message, place);
}

template <typename Work>
auto at_position(const Value& position, Work work) try {
  return work();
} catch (const RuleError& error) {
  throw RuleError(error.message + say::at_position(brief(position)), {error.text, *error.range});
}

void check_parts(const Value& value, const Value& position, bool allows_fractions) {
  if (value.is_collection()) {
    std::ranges::for_each(value.items(), [&](const Value& item) { check_parts(item, position, allows_fractions); });
  } else if (value.is(Kind::test)) {
    throw InputError(say::test_in_position());
  } else if (value.is(Kind::number) && !value.is_integer() && !allows_fractions) {
    throw InputError(say::fraction_in_position(brief(position)));
  }
}

void check_amount(Slot slot, const Value& amount, const Rule& rule) {
  if (slot == kWeight && !rule.has_probabilities && as_integer(amount) < 0) {
    throw InputError(say::negative_amount(brief(amount)));
  }
  if ((slot == kWeight || slot == kCost) && as_number(amount).sign() < 0 && rule.use == Use::frog) {
    throw InputError(say::negative_amount(brief(amount)));
  }
}

}  // namespace

Evaluator::Evaluator(const Rule& rule, Budget& budget)
    : rule_(rule), budget_(budget), graphs_(std::make_unique<GraphCache>()) {}

Evaluator::~Evaluator() = default;

Value& Evaluator::operator[](Slot slot) {
  if (slot >= slots_.size()) {
    slots_.resize(std::max(slot + 1, rule_.slots));
  }
  return slots_[slot];
}

Value Evaluator::reduced(const Value& value) const { return rules::reduced(value, *rule_.modulus, budget_); }

std::optional<Value> Evaluator::try_out(const std::function<Value()>& work) try {
  return work();
} catch (const InputError&) {
  return std::nullopt;
} catch (const OutOfSteps&) {
  return std::nullopt;
} catch (const LimitReached& reached) {
  if (reached.limit != Limit::size && reached.limit != Limit::unsupported) {
    throw;
  }
  return std::nullopt;
}

void Evaluator::step() {
  budget_.spend(8);
  if (steps_left == 0) {
    throw OutOfSteps();
  }
  --steps_left;
}

Value Evaluator::operate(Op op, std::span<const Value> operands) { return apply(op, operands, *graphs_, budget_); }

Value Evaluator::value(const Expression& expression) {
  if (expression.value) {
    return *expression.value;
  }
  if (expression.op == Op::variable) {
    return (*this)[expression.slot];
  }
  step();
  return placed(expression.place, [&] { return operated(expression); });
}

bool Evaluator::holds(const Expression& test) {
  const Value truth = value(test);
  return truth.is(Kind::test) ? truth.word() != 0 : placed(test.place, [&] { return as_truth(truth); });
}

Value Evaluator::operated(const Expression& expression) {
  const std::vector<Expression>& operands = expression.operands;
  const auto part_holds = [this](const Expression& part) { return holds(part); };
  switch (expression.op) {
    case Op::conditional: return value(operands[holds(operands[0]) ? 1 : 2]);
    case Op::conjunction: return Value::test(std::ranges::all_of(operands, part_holds));
    case Op::disjunction: return Value::test(std::ranges::any_of(operands, part_holds));
    case Op::member: return Value::test(is_member(value(operands[0]), operands[1]));
    default: break;
  }
  if (expression.op == Op::comprehension || gathers(expression.op)) {
    return gathered(expression);
  }
  if (operands.size() == 2 && expression.op != Op::call) {
    return operate(expression.op, std::array{value(operands[0]), value(operands[1])});
  }
  std::vector<Value> values;
  values.reserve(operands.size());
  std::ranges::for_each(operands, [&](const Expression& operand) { values.push_back(value(operand)); });
  if (expression.op != Op::call) {
    return expression.op == Op::tuple ? Value::tuple(std::move(values)) : operate(expression.op, values);
  }
  for (std::size_t index = 0; index < values.size(); ++index) {
    (*this)[expression.function->parameters[index]] = std::move(values[index]);
  }
  return value(expression.function->body);
}

/// A span is never written out here, however long it is.
bool Evaluator::is_member(const Value& item, const Expression& collection) {
  if (!collection.value && collection.op == Op::span) {
    const std::array ends{value(collection.operands[0]), value(collection.operands[1])};
    std::ranges::for_each(ends, [](const Value& end) { end.is_word() ? Int() : as_integer(end); });
    return item.is_integer() && ends[0] <= item && item <= ends[1];
  }
  if (!collection.value && collection.op == Op::set && !collection.operands.empty() &&
      collection.operands[0].op != Op::comprehension) {
    bool is_found = false;
    for (const Expression& part : collection.operands) {
      is_found = (part.op == Op::span ? is_member(item, part) : value(part) == item) || is_found;
    }
    return is_found;
  }
  return operate(Op::member, std::array{item, value(collection)}).word() != 0;
}

bool Evaluator::each_item(const Expression& collection, const std::function<bool(const Value&)>& visit) {
  if (collection.value || (collection.op != Op::span && collection.op != Op::comprehension)) {
    const Value whole = value(collection);
    placed(collection.place, [&] { as_items(whole); });
    return std::ranges::all_of(whole.items(), [&](const Value& item) { return step(), visit(item); });
  }
  if (collection.op == Op::comprehension) {
    return each_way(collection.clauses, [&] { return visit(value(collection.operands[0])); });
  }
  Value item = value(collection.operands[0]);
  const Value last = value(collection.operands[1]);
  if (!item.is_word() || !last.is_word()) {
    placed(collection.place, [&] { as_integer(item), as_integer(last); });
  }
  for (; item <= last; item = arithmetic(Op::add, item, Value(1), budget_)) {
    if (step(), !visit(item)) {
      return false;
    }
  }
  return true;
}

Value Evaluator::gathered(const Expression& expression) {
  Reducer reducer(expression.op == Op::comprehension ? Op::list : expression.op, budget_);
  const auto add = [&](const Value& item) { return reducer.add(item); };
  if (expression.op == Op::comprehension) {
    each_item(expression, add);
    return reducer.take();
  }
  for (const Expression& operand : expression.operands) {
    if (!(spreads(expression, operand) ? each_item(operand, add) : add(value(operand)))) {
      break;
    }
  }
  return reducer.take();
}

void Evaluator::bind(const Clause& clause, const Value& given) {
  if (!clause.takes_apart) {
    if (clause.slots[0] < kPosition) {
      placed(clause.expression.place, [&] { check_amount(clause.slots[0], given, rule_); });
    }
    (*this)[clause.slots[0]] = given;
    return;
  }
  if (!given.is_collection() || given.items().size() != clause.slots.size()) {
    throw RuleError(say::cannot_take_apart(brief(given), clause.slots.size()), clause.expression.place);
  }
  for (std::size_t index = 0; index < clause.slots.size(); ++index) {
    (*this)[clause.slots[index]] = given.items()[index];
  }
}

bool Evaluator::each_way(std::span<const Clause> clauses, const std::function<bool()>& visit) {
  for (; !clauses.empty(); clauses = clauses.subspan(1)) {
    const Clause& clause = clauses.front();
    if (clause.kind == Clause::Kind::loop) {
      const auto go_on = [&](const Value& item) { return bind(clause, item), each_way(clauses.subspan(1), visit); };
      return each_item(clause.expression, std::cref(go_on));
    }
    if (clause.kind == Clause::Kind::binding) {
      bind(clause, value(clause.expression));
    } else if (!holds(clause.expression)) {
      return true;
    }
  }
  return visit();
}

Value Evaluator::checked_position(Value position) const {
  const std::size_t parts = rule_.head.size();
  if (parts > 1 && (!position.is(Kind::tuple) || position.items().size() != parts)) {
    throw InputError(say::unlike_head(brief(position), "(" + shortened(join(rule_.head, ", ")) + ")"));
  }
  if (rule_.modulus) {
    position = reduced(position);
  }
  budget_.spend(position.size());
  check_parts(position, position, rule_.allows_fractions);
  return position;
}

bool Evaluator::has_negative(const Value& position) const {
  const auto is_negative = [](const Value& part) { return part.is(Kind::number) && part.sign() < 0; };
  return rule_.use == Use::game && !rule_.allows_negatives &&
         (rule_.head.size() == 1 ? is_negative(position) : std::ranges::any_of(position.items(), is_negative));
}

Value Evaluator::completed(const Value& typed) {
  const std::size_t parts = rule_.head.size();
  const std::size_t least = parts - rule_.defaults.size();
  std::vector<Value> items = typed.is(Kind::tuple) ? typed.items() : std::vector{typed};
  if (least == 1 && items.size() > parts) {
    items = {typed};
  }
  if (parts == 1 || items.size() < least || items.size() >= parts) {
    return checked_position(typed);
  }
  for (std::size_t index = 0; index < parts; ++index) {
    if (index == items.size()) {
      items.push_back(value(rule_.defaults[index - least]));
    }
    (*this)[rule_.head_slot(index)] = items[index];
  }
  return checked_position(Value::tuple(std::move(items)));
}

void Evaluator::stand_at(const Value& position) {
  (*this)[kPosition] = position;
  for (std::size_t index = 0; rule_.head.size() > 1 && index < rule_.head.size(); ++index) {
    (*this)[rule_.head_slot(index)] = position.items()[index];
  }
}

bool Evaluator::each_result(const Move& move, bool is_start, const Visitor& visit) {
  (*this)[kWeight] = Value(1);
  (*this)[kCost] = Value(rule_.use == Use::frog ? 1 : 0);
  Result result{.move = &move};
  return each_way(move.clauses, [&] {
    result.heaps.clear();
    bool is_move = (*this)[kWeight].sign() != 0;
    for (const Expression& heap : move.results) {
      const auto add = [&](const Value& made) {
        result.heaps.push_back(placed(heap.place, [&] { return is_start ? completed(made) : checked_position(made); }));
        is_move = is_move && !has_negative(result.heaps.back());
        return true;
      };
      if (is_move) {
        move.is_list&& heap.op == Op::comprehension ? each_item(heap, add) : add(value(heap));
      }
    }
    result.weight = (*this)[kWeight];
    result.cost = (*this)[kCost];
    return !is_move || visit(result);
  });
}

bool Evaluator::each_move(const Value& position, int player, const Visitor& visit) {
  stand_at(position);
  return at_position(position, [&] {
    return (rule_.stop && holds(*rule_.stop)) || std::ranges::all_of(rule_.moves, [&](const Move& move) {
             return (move.player != kEitherPlayer && move.player != player) || each_result(move, false, visit);
           });
  });
}

std::vector<Result> Evaluator::moves(const Value& position, int player) {
  std::vector<Result> results;
  Reservation memory(budget_);
  each_move(position, player, [&](Result& result) {
    memory.grow(2 * sizeof(Result));
    std::ranges::for_each(result.heaps, [&](const Value& heap) { memory.grow(sizeof(Value) * heap.size()); });
    results.push_back(result);
    return true;
  });
  return results;
}

bool Evaluator::each_start(std::span<const Move> starts, const Visitor& visit) {
  return std::ranges::all_of(starts, [&](const Move& start) { return each_result(start, true, visit); });
}

Value Evaluator::value_at(const Expression& expression, const Value& position, bool is_stuck) {
  stand_at(position);
  (*this)[kStuck] = Value::test(is_stuck);
  return at_position(position, [&] { return value(expression); });
}

bool Evaluator::holds_at(const Expression& test, const Value& position, bool is_stuck) {
  stand_at(position);
  (*this)[kStuck] = Value::test(is_stuck);
  return at_position(position, [&] { return holds(test); });
}

}  // namespace jugada::rules
