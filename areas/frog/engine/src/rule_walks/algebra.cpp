#include "rule_walks/algebra.hpp"

#include <algorithm>
#include <utility>

#include "jugada/core/text.hpp"

namespace jugada::frog {
namespace {

using rules::Op;
using rules::Value;

Algebraic of_value(const Value& value) {
  Algebraic found{value.is(rules::Kind::tuple), {}};
  for (const Value& part : found.is_tuple ? value.items() : std::vector{value}) {
    found.parts.push_back(part.is_integer() ? std::optional(constant_terms(part.exact())) : std::nullopt);
  }
  return found;
}

/// Returns the index, from 0, of the item of `tuple` that `place` names.
std::optional<std::size_t> index_in(const Algebraic& tuple, const Value& place) {
  const bool is_there =
      tuple.is_tuple && place.is_word() && place.word() >= 1 && place.word() <= std::ssize(tuple.parts);
  return is_there ? std::optional(static_cast<std::size_t>(place.word() - 1)) : std::nullopt;
}

class DisplacementFinder {
 public:
  DisplacementFinder(const rules::Rule& rule, const Value& model, bool is_thorough, Budget& budget)
      : rule_(rule), algebra_(rule, is_thorough, budget) {
    algebra_.stand_at_any_point(model);
  }

  std::optional<Displacements> find() && {
    const auto run = [this] {
      for (const rules::Move& move : rule_.moves) {
        algebra_.evaluator[rules::kWeight] = Value(1);
        follow(move, 0, false);
      }
      return Value();
    };
    return rules::Evaluator::try_out(run) ? std::optional(Displacements{std::move(found_), algebra_.symbols})
                                          : std::nullopt;
  }

 private:
  void follow(const rules::Move& move, std::size_t at, bool is_conditional) {
    if (found_.size() > kMostListed) {
      throw rules::OutOfSteps();
    }
    if (at == move.clauses.size()) {
      const Algebraic result = algebra_.of(move.results[0]);
      const Algebraic& point = algebra_.unknowns.at(rules::kPosition);
      const bool is_alike = result.is_tuple == point.is_tuple && result.parts.size() == point.parts.size();
      Displacement& made =
          found_.emplace_back(Displacement{point.parts, is_conditional, algebra_.evaluator[rules::kWeight]});
      for (std::size_t axis = 0; axis < point.parts.size(); ++axis) {
        made.parts[axis] = is_alike ? combined(Op::subtract, result.parts[axis], point.parts[axis]) : std::nullopt;
      }
      return;
    }
    const rules::Clause& clause = move.clauses[at];
    if (algebra_.is_known(clause.expression)) {
      algebra_.evaluator.each_way({&clause, 1}, [&] { return follow(move, at + 1, is_conditional), true; });
      return;
    }
    const bool has_one_name = clause.slots.size() == 1 && !clause.takes_apart;
    Algebraic given =
        clause.kind == rules::Clause::Kind::binding && has_one_name ? algebra_.of(clause.expression) : Algebraic();
    if (clause.kind == rules::Clause::Kind::loop && clause.expression.op == Op::span && has_one_name) {
      const std::optional<Terms> least =
          algebra_.is_thorough ? Terms() : algebra_.of(clause.expression.operands[0]).parts.at(0);
      given.parts[0] = combined(Op::add, least, algebra_.new_symbol(join(clause.names, "")));
    }
    std::ranges::for_each(clause.slots, [&](rules::Slot slot) { algebra_.unknowns[slot] = given; });
    follow(move, at + 1, true);
    std::ranges::for_each(clause.slots, [&](rules::Slot slot) { algebra_.unknowns.erase(slot); });
  }

  const rules::Rule& rule_;
  Algebra algebra_;
  std::vector<Displacement> found_;
};

}  // namespace

Algebra::Algebra(const rules::Rule& rule, bool thorough, Budget& budget)
    : evaluator(rule, budget), is_thorough(thorough), rule_(rule) {
  evaluator.steps_left = thorough ? 20'000 : 1'000'000;
}

void Algebra::stand_at_any_point(const Value& model) {
  Algebraic& point = unknowns[rules::kPosition] = {model.is(rules::Kind::tuple), {}};
  for (const std::string& name : coordinate_names(rule_, model)) {
    point.parts.emplace_back(new_symbol(name));
    if (rule_.head.size() > 1) {
      unknowns[rule_.head_slot(point.parts.size() - 1)] = {false, {point.parts.back()}};
    }
  }
}

Terms Algebra::new_symbol(std::string name) {
  symbols.push_back(std::move(name));
  return {{{symbols.size() - 1}, 1}};
}

bool Algebra::is_known(const rules::Expression& expression) const {
  return std::ranges::none_of(expression.inputs, [this](rules::Slot slot) { return unknowns.contains(slot); });
}

Algebraic Algebra::of(const rules::Expression& expression) {
  if (is_known(expression)) {
    return of_value(evaluator.value(expression));
  }
  switch (expression.op) {
    case Op::variable: return unknowns.at(expression.slot);
    case Op::tuple: {
      Algebraic tuple{true, {}};
      std::ranges::for_each(expression.operands, [&](const auto& part) { tuple.parts.push_back(of(part).number()); });
      return tuple;
    }
    case Op::item: {
      const Algebraic tuple = of(expression.operands[0]);
      const rules::Expression& place = expression.operands[1];
      const std::optional<std::size_t> index = index_in(tuple, is_known(place) ? evaluator.value(place) : Value());
      return index ? Algebraic{false, {tuple.parts[*index]}} : Algebraic();
    }
    case Op::add:
    case Op::subtract:
    case Op::multiply:
    case Op::opposite: return of_arithmetic(expression);
    case Op::power: return expression.operands[1].value == Value(2) ? of_arithmetic(expression) : Algebraic();
    default: return is_thorough ? of_other(expression) : Algebraic();
  }
}

Algebraic Algebra::of_arithmetic(const rules::Expression& expression) {
  const Op op = expression.op;
  Algebraic a = of(expression.operands[0]);
  Algebraic b = op == Op::opposite ? of_value(Value(-1)) : op == Op::power ? a : of(expression.operands[1]);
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

/// Returns a tuple if the number of items is known.
Algebraic Algebra::items_of(const rules::Expression& gathering) {
  Algebraic items{true, {}};
  for (const rules::Expression& operand : gathering.operands) {
    const Algebraic part = of(operand);
    if (!rules::spreads(gathering, operand)) {
      items.parts.push_back(part.number());
    } else if (part.is_tuple) {
      items.parts.insert(items.parts.end(), part.parts.begin(), part.parts.end());
    } else {
      return {};
    }
  }
  return items;
}

/// Returns the largest or the least item, if the order of the symbols decides it.
std::optional<Terms> Algebra::extreme(const std::vector<std::optional<Terms>>& items, bool wants_largest) const {
  const auto is_at_least = [&](const std::optional<Terms>& a, const std::optional<Terms>& b) {
    const std::optional<Terms> gap = combined(Op::subtract, a, b);
    if (!gap || gap->size() != 2) {
      return gap && gap->empty();
    }
    const auto& [low, minus] = *gap->begin();
    const auto& [high, plus] = *gap->rbegin();
    return low.size() == 1 && high.size() == 1 && high[0] < ascending && plus > 0 && minus == -plus;
  };
  const auto found = std::ranges::find_if(items, [&](const std::optional<Terms>& item) {
    return std::ranges::all_of(
        items, [&](const auto& other) { return wants_largest ? is_at_least(item, other) : is_at_least(other, item); });
  });
  return found == items.end() ? std::nullopt : *found;
}

Algebraic Algebra::of_other(const rules::Expression& expression) {
  const Op op = expression.op;
  const std::vector<rules::Expression>& operands = expression.operands;
  if (op == Op::comprehension) {
    Algebraic tuple{true, {}};
    const auto has_known_ways = [&](const rules::Clause& clause) { return is_known(clause.expression); };
    return std::ranges::all_of(expression.clauses, has_known_ways) &&
                   evaluator.each_way(expression.clauses,
                                      [&] { return tuple.parts.push_back(of(operands[0]).number()), true; })
               ? tuple
               : Algebraic();
  }
  if (op == Op::replace) {
    Algebraic tuple = of(operands[0]);
    for (std::size_t at = 1; at + 1 < operands.size(); at += 2) {
      const auto index = index_in(tuple, is_known(operands[at]) ? evaluator.value(operands[at]) : Value());
      if (!index) {
        return {};
      }
      tuple.parts[*index] = of(operands[at + 1]).number();
    }
    return tuple;
  }
  Algebraic items;
  if (op == Op::absolute || op == Op::size) {
    const std::optional<Terms> inner = of(operands[0]).number();
    items = {true, {inner, combined(Op::subtract, Terms(), inner)}};
  } else if (op == Op::list || op == Op::sum || op == Op::product || op == Op::minimum || op == Op::maximum) {
    items = items_of(expression);
  }
  if (op == Op::list || !items.is_tuple) {
    return items;
  }
  if (op == Op::sum || op == Op::product) {
    std::optional<Terms> total = constant_terms(op == Op::sum ? 0 : 1);
    std::ranges::for_each(
        items.parts, [&](const auto& part) { total = combined(op == Op::sum ? Op::add : Op::multiply, total, part); });
    return {false, {total}};
  }
  if (std::ranges::count(items.parts, std::optional<Terms>()) > 0) {
    return {};
  }
  const std::optional<Terms> decided = extreme(items.parts, op != Op::minimum);
  return {false, {decided ? *decided : new_symbol(text_of(expression, Language::en))}};
}

std::optional<Displacements> displacements(const rules::Rule& rule, const Value& model, bool is_thorough,
                                           Budget& budget) {
  return DisplacementFinder(rule, model, is_thorough, budget).find();
}

std::optional<Vector> constant_of(const Displacement& move) {
  Vector jump;
  for (const std::optional<Terms>& terms : move.parts) {
    if (!terms || terms->size() != terms->count({})) {
      return std::nullopt;
    }
    jump.push_back(terms->empty() ? Int() : terms->begin()->second.get_num());
  }
  return jump;
}

}  // namespace jugada::frog
