#include "translator.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "logic/linear_system.hpp"

namespace jugada::patterns {
namespace {

using rules::Expression;
using rules::Op;

void require(bool has_a_term) {
  if (!has_a_term) {
    throw_undecided();
  }
}

FastInt integer_in(const rules::Value& value) {
  require(value.is_integer());
  return FastInt(value.exact().get_num());
}

}  // namespace

Translator::Translator(const rules::Rule& rule, const Heaps& heaps, Budget& budget) : heaps_(heaps), budget_(budget) {
  meanings_[rules::kPosition] = {{heaps.variables.begin(), heaps.variables.begin() + std::ssize(rule.head)}, true};
  for (std::size_t index = 0; index < rule.head.size(); ++index) {
    meanings_[rule.head_slot(index)] = {{heaps.variables[index]}};
  }
}

template <typename Work>
auto Translator::assuming(const Term& given, Work work) {
  assumed_.push_back(given);
  auto result = work();
  assumed_.pop_back();
  return result;
}

void Translator::fails_if(const Term& test) {
  if (!test.is_false()) {
    failures.push_back(every(assumed_) && test);
  }
}

Translator::Items Translator::constant(const rules::Value& value) {
  const std::optional<Point> point = as_point(value);
  require(point.has_value());
  return {as_terms(*point), value.is(rules::Kind::tuple)};
}

void Translator::pass_arguments(const Expression& call) {
  std::vector<Items> arguments(call.operands.size());
  std::ranges::transform(call.operands, arguments.begin(), [this](const Expression& part) { return items(part); });
  for (std::size_t index = 0; index < arguments.size(); ++index) {
    meanings_[call.function->parameters[index]] = std::move(arguments[index]);
  }
}

Translator::Items Translator::chosen(const Expression& conditional) {
  const Term condition = test(conditional.operands[0]);
  Items first = assuming(condition, [&] { return items(conditional.operands[1]); });
  const Items second = assuming(!condition, [&] { return items(conditional.operands[2]); });
  require(first.is_tuple == second.is_tuple && first.terms.size() == second.terms.size());
  for (std::size_t at = 0; at < first.terms.size(); ++at) {
    first.terms[at] = apply(Kind::choice, {condition, first.terms[at], second.terms[at]});
  }
  return first;
}

/// Adds, subtracts or multiplies. Tuples do it item by item, and a number multiplies each item.
Translator::Items Translator::item_by_item(const Expression& expression) {
  Items a = items(expression.operands[0]);
  Items b = items(expression.operands[1]);
  const Op op = expression.op;
  if (op == Op::multiply && b.is_tuple) {
    std::swap(a, b);
  }
  require(op == Op::multiply ? !b.is_tuple : a.is_tuple == b.is_tuple && a.terms.size() == b.terms.size());
  for (std::size_t at = 0; at < a.terms.size(); ++at) {
    Term& item = a.terms[at];
    item = op == Op::multiply ? item * b.terms[0] : op == Op::add ? item + b.terms[at] : item - b.terms[at];
  }
  return a;
}

Translator::Items Translator::items(const Expression& expression) {
  budget_.spend(500);
  const std::vector<Expression>& parts = expression.operands;
  if (expression.value) {
    return constant(*expression.value);
  }
  Items found{.is_tuple = true};
  switch (expression.op) {
    case Op::variable: require(meanings_.contains(expression.slot)); return meanings_.at(expression.slot);
    case Op::call: pass_arguments(expression); return items(expression.function->body);
    case Op::conditional: return chosen(expression);
    case Op::add:
    case Op::subtract:
    case Op::multiply: return item_by_item(expression);
    case Op::tuple:
      std::ranges::for_each(parts, [&](const Expression& part) { found.terms.push_back(number(part)); });
      return found;
    case Op::item: {
      found = items(parts[0]);
      const Term place = number(parts[1]);
      require(found.is_tuple && place.is_constant() && place->number >= 1 && place->number <= std::ssize(found.terms));
      return {{found.terms[static_cast<std::size_t>(place->number.word() - 1)]}};
    }
    default: return {{operated(expression)}};
  }
}

Term Translator::number(const Expression& expression) {
  const Items found = items(expression);
  require(!found.is_tuple);
  return found.terms[0];
}

FastInt Translator::base_of(const Expression& expression) {
  const Term base = number(expression);
  require(base.is_constant() && base->number >= 2);
  return base->number;
}

Term Translator::folded(Kind kind, const Expression& expression) {
  require(expression.operands.size() > 1);
  Term whole = number(expression.operands[0]);
  for (const Expression& part : std::span(expression.operands).subspan(1)) {
    whole = apply(kind, {whole, number(part)});
  }
  return whole;
}

Term Translator::raised(const Term& base, const Term& exponent) {
  constexpr int kHighestDegree = 4;
  fails_if(below(exponent, 0));
  if (base.is_constant() && base->number >= 2) {
    return apply(Kind::power, {exponent}, base->number);
  }
  require(exponent.is_constant() && exponent->number <= kHighestDegree);
  Term product = 1;
  for (FastInt degree = 0; degree < exponent->number; degree += 1) {
    product = product * base;
  }
  return product;
}

Term Translator::operated(const Expression& expression) {
  const std::vector<Expression>& parts = expression.operands;
  const auto divisor = [&](const Expression& part) {
    Term found = number(part);
    fails_if(equal(found, 0));
    return found;
  };
  const auto partial = [&](Kind kind, const Term& given, const FastInt& base) {
    fails_if(below(given, kind == Kind::root ? 0 : 1));
    return apply(kind, {given}, base);
  };
  switch (expression.op) {
    case Op::floor_divide: return number(parts[0]) / divisor(parts[1]);
    case Op::remainder: return number(parts[0]) % divisor(parts[1]);
    case Op::power:
    case Op::whole_power: return raised(number(parts[0]), number(parts[1]));
    case Op::opposite: return 0 - number(parts[0]);
    case Op::size:
    case Op::absolute: return apply(Kind::absolute, {number(parts[0])});
    case Op::isqrt: return partial(Kind::root, number(parts[0]), 0);
    case Op::ilog: return partial(Kind::ilog, number(parts[1]), base_of(parts[0]));
    case Op::valuation: return partial(Kind::valuation, number(parts[1]), base_of(parts[0]));
    case Op::minimum: return folded(Kind::minimum, expression);
    case Op::maximum: return folded(Kind::maximum, expression);
    case Op::gcd: return folded(Kind::gcd, expression);
    default: require(expression.op == Op::floor || expression.op == Op::ceiling);
  }
  if (parts[0].op != Op::divide) {
    return number(parts[0]);
  }
  const int sign = expression.op == Op::floor ? 1 : -1;
  const Term above = number(parts[0].operands[0]);
  const Term under = divisor(parts[0].operands[1]);
  return sign < 0 && under.is_constant() && under->number > 0 ? (above + under - 1) / under
                                                              : sign * (sign * above / under);
}

/// An exact fraction is compared by multiplying the other side.
Term Translator::comparison(const Expression& expression) {
  std::array<Items, 2> sides;
  std::array<FastInt, 2> scales = {1, 1};
  for (std::size_t at = 0; at < 2; ++at) {
    const Expression& side = expression.operands[at];
    const bool is_fraction = side.op == Op::divide && side.operands[1].value > rules::Value(0);
    sides.at(at) = items(is_fraction ? side.operands[0] : side);
    scales.at(1 - at) = is_fraction ? integer_in(*side.operands[1].value) : 1;
  }
  const auto& [a, b] = sides;
  const Op op = expression.op;
  require(a.is_tuple == b.is_tuple && a.terms.size() == b.terms.size() && (!a.is_tuple || op <= Op::unequal));
  const std::array<Range, 6> gaps = {{{0, 0}, {0, 0}, {{}, -1}, {{}, 0}, {1, {}}, {0, {}}}};
  std::vector<Term> tests;
  for (std::size_t at = 0; at < a.terms.size(); ++at) {
    tests.push_back(within(scales[0] * a.terms[at] - scales[1] * b.terms[at],
                           gaps.at(static_cast<std::size_t>(op) - static_cast<std::size_t>(Op::equal))));
  }
  return op == Op::unequal ? !every(tests) : every(tests);
}

Term Translator::kind_test(const Expression& expression) {
  const Op op = expression.op;
  const Term given = number(expression.operands[0]);
  if (op <= Op::is_odd) {
    return equal(given % 2, op == Op::is_odd ? 1 : 0);
  }
  const int index = static_cast<int>(op) - static_cast<int>(Op::is_prime);
  const auto kind = static_cast<Kind>(static_cast<int>(Kind::is_prime) + index);
  return equal(apply(kind, {given}, op == Op::is_power ? base_of(expression.operands[1]) : 0), 1);
}

Term Translator::membership(const Term& item, const Expression& set, Loop& loop) {
  const std::vector<Expression>& parts = set.operands;
  if (set.value) {
    require(set.value->is_collection());
    if (set.value->items().empty()) {
      return truth(false);
    }
    std::vector<FastInt> members(set.value->items().size());
    std::ranges::transform(set.value->items(), members.begin(), integer_in);
    loop.members = Ranges::of(members);
    loop.low = *loop.members->hull().low;
    loop.high = *loop.members->hull().high;
    return within(item, *loop.members);
  }
  if (set.op == Op::divisors) {
    loop.low = 1;
    loop.high = number(parts[0]);
    return at_most(1, item) && at_most(item, loop.high) && equal(loop.high % item, 0);
  }
  if (set.op == Op::digits) {
    const FastInt base = parts.size() > 1 ? base_of(parts[1]) : 10;
    loop.high = base - 1;
    return equal(apply(Kind::is_digit, {item, number(parts[0])}, base), 1);
  }
  require(set.op == Op::span || (set.op == Op::set && !parts.empty()));
  std::vector<Term> tests;
  for (const Expression& part : set.op == Op::span ? std::span(&set, 1) : std::span(parts)) {
    const Term low = number(part.op == Op::span ? part.operands[0] : part);
    const Term high = part.op == Op::span ? number(part.operands[1]) : low;
    loop.low = tests.empty() ? low : apply(Kind::minimum, {loop.low, low});
    loop.high = tests.empty() ? high : apply(Kind::maximum, {loop.high, high});
    tests.push_back(at_most(low, item) && at_most(item, high));
  }
  if (loop.low.is_constant() && loop.high.is_constant()) {
    loop.members = Range{loop.low->number, loop.high->number};
  }
  return some(tests);
}

Term Translator::test(const Expression& expression) {
  budget_.spend(500);
  const std::vector<Expression>& parts = expression.operands;
  if (expression.value) {
    require(expression.value->is(rules::Kind::test));
    return truth(expression.value->word() != 0);
  }
  std::vector<Term> tests;
  Loop unused;
  switch (expression.op) {
    case Op::variable: require(expression.slot == rules::kStuck); return truth(is_stuck);
    case Op::call: pass_arguments(expression); return test(expression.function->body);
    case Op::negation: return !test(parts[0]);
    case Op::divides: return equal(number(parts[1]) % number(parts[0]), 0);
    case Op::conjunction:
    case Op::disjunction:
      for (const Expression& part : parts) {
        const Term goes_on = expression.op == Op::conjunction ? every(tests) : !some(tests);
        tests.push_back(assuming(goes_on, [&] { return test(part); }));
      }
      return expression.op == Op::conjunction ? every(tests) : some(tests);
    case Op::member:
      if (const Items item = items(parts[0]); item.is_tuple) {
        require(parts[1].value && parts[1].value->is_collection());
        for (const rules::Value& member : parts[1].value->items()) {
          Expression same = rules::make_expression(Op::equal, {parts[0], rules::make_constant(member)});
          tests.push_back(comparison(same));
        }
        return some(tests);
      }
      return membership(number(parts[0]), parts[1], unused);
    default: require(is_comparison(expression.op) || expression.op >= Op::is_even);
  }
  return is_comparison(expression.op) ? comparison(expression) : kind_test(expression);
}

void Translator::bind(const rules::Clause& clause, const Items& given) {
  require(!clause.takes_apart || (given.is_tuple && given.terms.size() == clause.slots.size()));
  for (std::size_t index = 0; index < clause.slots.size(); ++index) {
    meanings_[clause.slots[index]] = clause.takes_apart ? Items{{given.terms[index]}} : given;
  }
}

void Translator::loop_over(const rules::Clause& clause, Way way, const Rest& rest) {
  const Expression& set = clause.expression;
  if (set.value && set.value->is_collection() &&
      (set.value->items().empty() || set.value->items()[0].is_collection())) {
    for (const rules::Value& member : set.value->items()) {
      bind(clause, constant(member));
      rest(way);
    }
  } else if (!set.value && set.op == Op::set && set.operands.size() == 1 && set.operands[0].op == Op::comprehension) {
    follow(set.operands[0].clauses, std::move(way), [&](const Way& inner) {
      bind(clause, assuming(every(inner.tests), [&] { return items(set.operands[0].operands[0]); }));
      rest(inner);
    });
  } else {
    const Term item = variable(heaps_.width() + way.loops.size());
    Loop loop{clause.names.front()};
    way.tests.push_back(assuming(every(way.tests), [&] { return membership(item, set, loop); }));
    way.loops.push_back(std::move(loop));
    bind(clause, {{item}});
    rest(way);
  }
}

void Translator::follow(std::span<const rules::Clause> clauses, Way way, const Rest& rest) {
  for (; !clauses.empty(); clauses = clauses.subspan(1)) {
    const rules::Clause& clause = clauses.front();
    if (clause.kind == rules::Clause::Kind::loop) {
      return loop_over(clause, std::move(way), [&](const Way& inner) { follow(clauses.subspan(1), inner, rest); });
    }
    if (clause.kind == rules::Clause::Kind::binding) {
      bind(clause, assuming(every(way.tests), [&] { return items(clause.expression); }));
    } else {
      way.tests.push_back(assuming(every(way.tests), [&] { return test(clause.expression); }));
    }
  }
  rest(way);
}

std::vector<Move> Translator::moves(const rules::Move& move, const Term& given) {
  const Items& head = meanings_.at(rules::kPosition);
  std::vector<Move> found;
  require(move.results.size() == 1);
  follow(move.clauses, {.tests = {given}}, [&](const Way& way) {
    const Term guard = every(way.tests);
    Items result = assuming(guard, [&] { return items(move.results[0]); });
    require(result.is_tuple == head.is_tuple && result.terms.size() == head.terms.size());
    found.push_back({way.loops, guard, std::move(result.terms)});
  });
  return found;
}

}  // namespace jugada::patterns
