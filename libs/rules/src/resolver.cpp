#include "resolver.hpp"

#include <algorithm>
#include <utility>

#include "jugada/core/nearest.hpp"
#include "jugada/core/text.hpp"
#include "jugada/messages/core_tokens.hpp"
#include "jugada/messages/rules.hpp"
#include "jugada/rules/words.hpp"

namespace jugada::rules {
namespace {

namespace say = messages::rules;
using Form = Syntax::Form;

constexpr unsigned kMostSigns = 12;
constexpr std::size_t kMostVariables = 1000;  // It keeps the search for a name short.

bool is_surely_a_test(const Expression& expression) {
  const Op op = expression.op;
  return op >= Op::negation || op == Op::conjunction || op == Op::disjunction || op == Op::all || op == Op::any;
}

bool has_only_numbers(const Syntax& syntax) {
  return syntax.form == Form::number || (syntax.form >= Form::sum && syntax.form <= Form::remainder &&
                                         std::ranges::all_of(syntax.operands, has_only_numbers));
}

void offer_words(NearestName& nearest, std::span<const BuiltIn> list) {
  for (const BuiltIn& known : list) {
    nearest.offer(known.word.english);
    nearest.offer(known.word.spanish);
  }
}

void refuse_real_number(const std::string& word) {
  if (word == "sqrt" || word == "raiz" || word == "pi") {
    throw LimitReached(Limit::unsupported, say::real_number());
  }
}

}  // namespace

std::string Resolver::quote(SourceRange range) const { return shortened(range.in(rule_.texts.back())); }

std::string Resolver::name_of(const Syntax& name) const {
  if (name.form != Syntax::Form::variable && name.form != Syntax::Form::call) {
    throw InputError(messages::core_tokens::expected(say::a_name(), quote(name.range)), name.range);
  }
  return with_composed_accents(name.word.in(rule_.texts.back()));
}

Slot Resolver::declare(const Syntax& name) {
  if (names.size() == kMostVariables) {
    throw InputError(say::too_many_names(kMostVariables), name.range);
  }
  return names.emplace_back(name_of(name), rule_.slots++).second;
}

/// A constant that fails, or that takes long, is left to the place where it is needed, if there is one.
Expression Resolver::finished(Expression made) {
  constexpr std::uint64_t kMostFoldingSteps = 2'000'000;
  if (made.depth > 2 * kMostNesting) {
    throw InputError(messages::core_tokens::too_deep(kMostNesting), made.place.range);
  }
  if (++nodes_ > kMostTokens) {
    throw LimitReached(Limit::size, messages::core_tokens::too_many_tokens(kMostTokens));
  }
  const auto is_known = [](const Expression& part) {
    return part.value || part.op == Op::span || part.op == Op::comprehension;
  };
  const auto is_long = [](const Expression& part) {
    constexpr Word kLongestSpan = 10'000;
    const auto is_small = [](const Expression& end) {
      return end.value && end.value->is_word() && std::abs(end.value->word()) <= kLongestSpan;
    };
    return part.op == Op::span && !std::ranges::all_of(part.operands, is_small);
  };
  const bool stays_lazy = is_long(made) || (made.op == Op::set && std::ranges::any_of(made.operands, is_long));
  if (made.inputs.empty() && made.op != Op::comprehension && !stays_lazy &&
      std::ranges::all_of(made.operands, is_known)) {
    evaluator_.steps_left = kMostFoldingSteps;
    made.value = Evaluator::try_out([&] { return evaluator_.value(made); });
  }
  return made;
}

Expression Resolver::made(Op op, std::vector<Expression> operands, SourceRange range) {
  return finished(make_expression(op, std::move(operands), place_of(range)));
}

Expression Resolver::made(Op op, Expression first, Expression second, SourceRange range) {
  std::vector<Expression> operands;
  operands.push_back(std::move(first));
  operands.push_back(std::move(second));
  return made(op, std::move(operands), range);
}

std::vector<Expression> Resolver::each_operand(const Syntax& syntax) {
  const bool takes_tests =
      syntax.form == Syntax::Form::all || syntax.form == Syntax::Form::any || syntax.form == Syntax::Form::negation;
  const bool takes_numbers = syntax.form < Syntax::Form::tuple && syntax.form != Syntax::Form::call;
  std::vector<Expression> operands;
  operands.reserve(syntax.operands.size());
  for (const Syntax& operand : syntax.operands) {
    operands.push_back(takes_tests ? test(operand) : takes_numbers ? number(operand) : expression(operand));
  }
  return operands;
}

Expression Resolver::number(const Syntax& syntax) {
  Expression found = expression(syntax);
  if (is_surely_a_test(found)) {
    throw InputError(say::test_for_number(), syntax.range);
  }
  return found;
}

Expression Resolver::test(const Syntax& syntax) {
  Expression found = expression(syntax);
  const bool may_be =
      found.op == Op::variable || found.op == Op::call || found.op == Op::conditional || found.op == Op::item;
  if (found.value ? !found.value->is(Kind::test) : !may_be && !is_surely_a_test(found)) {
    throw InputError(say::number_for_test(), syntax.range);
  }
  return found;
}

std::vector<Expression> Resolver::with_each_sign(const Syntax& syntax) {
  const std::optional<Signs> outer = std::exchange(signs_, Signs());
  std::vector<Expression> choices{};
  choices.push_back(expression(syntax));
  const unsigned count = signs_->used;
  for (std::uint32_t choice = 1; choice < 1U << count; ++choice) {
    signs_ = Signs();
    for (unsigned sign = 0; sign < count; ++sign) {  // The last sign changes fastest.
      signs_->minuses |= (choice >> (count - 1 - sign) & 1) << sign;
    }
    choices.push_back(expression(syntax));
  }
  signs_ = outer;
  return choices;
}

bool Resolver::takes_minus(const Syntax& either_sign) {
  if (!signs_ || signs_->used == kMostSigns) {
    throw InputError(signs_ ? say::too_many_signs(kMostSigns) : say::misplaced_sign(), either_sign.range);
  }
  return (signs_->minuses >> signs_->used++ & 1) != 0;
}

Expression Resolver::expression(const Syntax& syntax) {
  const std::vector<Syntax>& parts = syntax.operands;
  const auto plainly = [&](Op op) { return made(op, each_operand(syntax), syntax.range); };
  std::vector<Expression> operands;
  switch (syntax.form) {
    case Form::number: return {.place = place_of(syntax.range), .value = Value::number(syntax.value)};
    case Form::variable: return variable(syntax);
    case Form::call: return call(syntax);
    case Form::sum:
    case Form::product: return folded_terms(syntax);
    case Form::opposite: return plainly(Op::opposite);
    case Form::either_sign: return takes_minus(syntax) ? plainly(Op::opposite) : number(parts[0]);
    case Form::power: return plainly(rule_.has_exact_division() ? Op::power : Op::whole_power);
    case Form::remainder: return plainly(Op::remainder);
    case Form::absolute: return plainly(Op::size);
    case Form::floor: return rounded(Op::floor, syntax);
    case Form::ceiling: return rounded(Op::ceiling, syntax);
    case Form::tuple: return plainly(!parts.empty() && parts[0].form == Form::comprehension ? Op::list : Op::tuple);
    case Form::span: return plainly(Op::span);
    case Form::item: return plainly(Op::item);
    case Form::comprehension: return comprehension(syntax);
    case Form::divides: return plainly(Op::divides);
    case Form::member: return plainly(Op::member);
    case Form::all: return plainly(Op::conjunction);
    case Form::any: return plainly(Op::disjunction);
    case Form::negation: return plainly(Op::negation);
    case Form::conditional:
      operands.push_back(test(parts[0]));
      operands.push_back(expression(parts[1]));
      operands.push_back(expression(parts[2]));
      return made(Op::conditional, std::move(operands), syntax.range);
    case Form::set:
      for (const Syntax& item : parts) {
        std::ranges::move(with_each_sign(item), std::back_inserter(operands));
      }
      return made(Op::set, std::move(operands), syntax.range);
    case Form::chain:
      for (std::size_t at = 0; at < syntax.signs.size(); ++at) {
        operands.push_back(link(parts[at], syntax.signs[at], parts[at + 1]));
      }
      return operands.size() == 1 ? std::move(operands[0]) : made(Op::conjunction, std::move(operands), syntax.range);
    default: break;
  }
  const std::string word = quote(syntax.word);
  const BuiltIn* const known = find_built_in(kinds_of_number(), folded(word));
  if (known == nullptr) {
    NearestName nearest(word);
    offer_words(nearest, kinds_of_number());
    throw InputError(messages::core_tokens::expected(say::a_kind(), word) + nearest.question(), syntax.word);
  }
  return plainly(known->op);
}

Expression Resolver::variable(const Syntax& syntax) {
  const std::string name = name_of(syntax);
  const auto is_named = [&](const auto& entry) { return entry.first == name; };
  Expression found;
  if (const auto local = std::find_if(names.rbegin(), names.rend(), is_named); local != names.rend()) {
    found = make_variable(local->second);
  } else if (const auto given = std::ranges::find_if(rule_.constants, is_named); given != rule_.constants.end()) {
    found = make_constant(given->second);
  } else if (keyword::kStuck.is(folded(name))) {
    found = knows_stuck ? make_variable(kStuck) : throw InputError(say::misplaced_stuck(name), syntax.word);
  } else if (const std::optional<Value> value = named_constant(folded(name), budget_)) {
    found = make_constant(*value);
  } else {
    refuse_real_number(folded(name));
    NearestName nearest(name);
    std::vector<std::string> known;
    std::ranges::for_each(names, [&](const auto& entry) { known.push_back(entry.first); });
    std::ranges::for_each(rule_.constants, [&](const auto& entry) { known.push_back(entry.first); });
    std::ranges::for_each(known, [&](const std::string& other) { nearest.offer(other); });
    std::ranges::for_each(named_constants(),
                          [&](const Keyword& other) { nearest.offer(other.english), nearest.offer(other.spanish); });
    const bool is_slip = name.size() > 1 && !nearest.best().empty();
    const bool is_product = name.size() == 2 && std::ranges::count(known, name.substr(0, 1)) > 0 &&
                            std::ranges::count(known, name.substr(1)) > 0;
    const Message advice = rule_.functions.contains(name) ? say::needs_arguments(shortened(name))
                           : is_product                   ? say::write_product(name.substr(0, 1) + "*" + name.substr(1))
                           : is_slip                      ? nearest.question()
                           : known.empty()                ? say::define_it(shortened(name))
                                                          : say::known_names(shortened(join(known, ", ")));
    throw InputError(say::unknown_name(shortened(name)) + advice, syntax.word);
  }
  found.name = name;
  found.place = place_of(syntax.word);
  return found;
}

Expression Resolver::call(const Syntax& syntax) {
  const std::string name = name_of(syntax);
  const std::size_t count = syntax.operands.size();
  const bool has_clauses = count == 1 && syntax.operands[0].form == Syntax::Form::comprehension;
  if (const auto own = rule_.functions.find(name); own != rule_.functions.end()) {
    if (count != own->second->parameters.size()) {
      throw InputError(say::argument_count(shortened(name), own->second->parameters.size()), syntax.range);
    }
    Expression found = make_expression(Op::call, each_operand(syntax), place_of(syntax.range));
    found.name = name;
    found.function = own->second;
    found.depth += own->second->body.depth;
    return finished(std::move(found));
  }
  const BuiltIn* const known = find_built_in(built_in_functions(), folded(name));
  if (known == nullptr) {
    refuse_real_number(folded(name));
    NearestName nearest(name);
    offer_words(nearest, built_in_functions());
    std::ranges::for_each(rule_.functions, [&](const auto& entry) { nearest.offer(entry.first); });
    throw InputError(say::unknown_function(shortened(name)) + (name.size() > 1 ? nearest.question() : Message()),
                     syntax.word);
  }
  if (known->op == Op::replace && (count < 3 || count % 2 == 0)) {
    throw InputError(say::replace_arguments(name), syntax.range);
  }
  if (count < known->least || count > known->most || (has_clauses && known->least > 1)) {
    throw InputError(say::argument_count(name, count < known->least ? known->least : known->most), syntax.range);
  }
  return known->op == Op::floor || known->op == Op::ceiling ? rounded(known->op, syntax)
                                                            : made(known->op, each_operand(syntax), syntax.range);
}

/// Takes the terms of a sum, or the factors of a product, from left to right.
Expression Resolver::folded_terms(const Syntax& syntax) {
  const bool is_sum = syntax.form == Form::sum;
  const bool is_latex = !is_sum && syntax.word != SourceRange();
  const bool is_exact = rule_.has_exact_division() || integer_parts_ > 0 || (is_latex && comparisons_ > 0);
  Expression left = number(syntax.operands.front());
  for (const Syntax& part : std::span(syntax.operands).subspan(1)) {
    // The sign of `a - b` stands on the text of its operand, unlike that of `a + -b`.
    const bool is_signed =
        is_sum ? (part.form == Form::opposite || part.form == Form::either_sign) && part.range == part.operands[0].range
               : part.form == Form::reciprocal;
    const bool is_inverse = is_signed && (part.form != Form::either_sign || takes_minus(part));
    Expression right = number(is_signed ? part.operands[0] : part);
    const SourceRange range =
        is_latex ? syntax.range : SourceRange{syntax.operands.front().range.begin, part.range.end};
    if (!is_sum && !is_inverse) {
      refuse_lost_fraction(left, right, range);
      refuse_lost_fraction(right, left, range);
    }
    const Op inverse = is_sum ? Op::subtract : is_exact ? Op::divide : Op::floor_divide;
    left = made(is_inverse ? inverse : is_sum ? Op::add : Op::multiply, std::move(left), std::move(right), range);
  }
  return left;
}

/// In `2/3 * n` a division that rounds down would lose the fraction.
void Resolver::refuse_lost_fraction(const Expression& factor, const Expression& other, SourceRange range) const {
  const auto is_literal = [](const Expression& part) { return part.op == Op::constant && part.name.empty(); };
  if (factor.op != Op::floor_divide || !factor.value || !std::ranges::all_of(factor.operands, is_literal)) {
    return;
  }
  const Rational above = factor.operands[0].value->exact();
  const Rational below = factor.operands[1].value->exact();
  if (factor.value->exact() * below != above) {
    const bool is_sum = other.op == Op::add || other.op == Op::subtract;
    const std::string times = is_sum ? "(" + quote(other.place.range) + ")" : quote(other.place.range);
    throw InputError(say::fraction_is_lost(quote(factor.place.range),
                                           shortened(above.get_str()) + "*" + times + "/" + shortened(below.get_str())),
                     range);
  }
}

/// Whoever asks for an integer part means that of the exact number, also in a game.
Expression Resolver::rounded(Op op, const Syntax& syntax) {
  ++integer_parts_;
  std::vector<Expression> inside = each_operand(syntax);
  --integer_parts_;
  return made(op, std::move(inside), syntax.range);
}

/// `k = 1 mod 3` is a congruence, and so is `k = -1 mod 2^3`.
Expression Resolver::link(const Syntax& left, Sign sign, const Syntax& right) {
  const SourceRange range{left.range.begin, right.range.end};
  const std::optional<Signs> outer = std::exchange(signs_, std::nullopt);
  ++comparisons_;
  Expression first = expression(left);
  Expression second = expression(right);
  --comparisons_;
  signs_ = outer;
  if ((sign == Sign::equal || sign == Sign::unequal) && left.form != Syntax::Form::remainder &&
      right.is_bare_remainder() && has_only_numbers(right)) {
    first = made(Op::remainder, std::move(first), second.operands[1], range);
  }
  constexpr std::array kOps = {Op::less, Op::less_equal, Op::equal, Op::unequal, Op::greater_equal, Op::greater};
  const Op op = kOps.at(static_cast<std::size_t>(sign) - static_cast<std::size_t>(Sign::less));
  return made(op, std::move(first), std::move(second), range);
}

Clause Resolver::clause(const Syntax& syntax) {
  const std::string word = folded(quote(syntax.word));
  if (keyword::kIf.is(word)) {
    return {Clause::Kind::filter, test(syntax.operands[0])};
  }
  const Syntax& pattern = syntax.operands[1];
  Clause found{keyword::kFor.is(word) ? Clause::Kind::loop : Clause::Kind::binding, expression(syntax.operands[0])};
  const Expression& given = found.expression;
  if (found.kind == Clause::Kind::loop && given.value && !given.value->is_collection()) {
    throw InputError(messages::core_tokens::expected(say::a_set(), quote(given.place.range)), given.place.range);
  }
  found.takes_apart = pattern.form == Syntax::Form::tuple;
  for (const Syntax& name : found.takes_apart ? std::span(pattern.operands) : std::span(&pattern, 1)) {
    if (std::ranges::count(found.names, name_of(name)) > 0) {
      throw InputError(say::defined_twice(quote(name.range)), name.range);
    }
    found.slots.push_back(declare(name));
    found.names.push_back(names.back().first);
  }
  return found;
}

Expression Resolver::comprehension(const Syntax& syntax) {
  const std::optional<Signs> outer = std::exchange(signs_, std::nullopt);
  const std::size_t known = names.size();
  const Slot first_own = rule_.slots;
  std::vector<Clause> clauses;
  std::vector<Expression> all;
  for (const Syntax& part : std::span(syntax.operands).subspan(1)) {
    const Expression& given = clauses.emplace_back(clause(part)).expression;
    all.push_back({.inputs = given.inputs, .depth = given.depth});
  }
  all.push_back(expression(syntax.operands[0]));
  Expression found = make_expression(Op::comprehension, std::move(all), place_of(syntax.range));
  found.operands.erase(found.operands.begin(), found.operands.end() - 1);
  found.depth += 2 * clauses.size();
  found.clauses = std::move(clauses);
  std::erase_if(found.inputs, [&](Slot slot) { return slot >= first_own; });
  names.resize(known);
  signs_ = outer;
  return finished(std::move(found));
}

}  // namespace jugada::rules
