#include "compiled/compiler.hpp"

#include <algorithm>
#include <utility>

#include "jugada/rules/space.hpp"

namespace jugada::rules {

Compiler::Compiler(const Rule& rule, const Packing& packing, Budget& budget)
    : rule_(rule), packing_(packing), budget_(budget), evaluator_(rule, budget), out_(packing) {
  constexpr std::uint64_t kMostSteps = 2'000'000;  // All the tables together may take so many.
  evaluator_.steps_left = kMostSteps;
  first_field_ = out_.fresh(0);
  std::ranges::for_each(packing.fields(), [this](const Packing::Field& field) { out_.input(field); });
  Register next = first_field_;
  const Symbol position = variables_[kPosition] = SymbolWriter::symbol_in(packing.shape(), next);
  const std::vector<Symbol> parts = rule.head.size() > 1 ? out_.as_parts(position) : std::vector<Symbol>();
  for (std::size_t index = 0; index < parts.size(); ++index) {
    variables_[rule.head_slot(index)] = parts[index];
  }
}

bool Compiler::attempt(const Body& write) {
  const Assembler::Mark mark = out_.mark();
  const std::pair depths{copies_, forks_};
  try {
    write();
    return true;
  } catch (const CannotCompile&) {
    out_.go_back(mark);
    std::tie(copies_, forks_) = depths;
    return false;
  }
}

Program Compiler::moves(int player, bool only_counts) && {
  const Label end = out_.label();
  const Register count = out_.fresh();
  if (only_counts) {
    out_.copy(out_.constant(0), counter_.emplace(count));
  }
  const bool stops = rule_.stop && branch(*rule_.stop, true, end) == true;
  for (std::size_t index = 0; !stops && index < rule_.moves.size(); ++index) {
    const Move& move = rule_.moves[index];
    if (move.player != kEitherPlayer && move.player != player) {
      continue;
    }
    variables_[kWeight] = constant_symbol(Value(1));
    variables_[kCost] = constant_symbol(Value(rule_.use == Use::frog ? 1 : 0));
    counted_ = only_counts ? move.clauses : std::span<const Clause>();
    each_way(move.clauses, [&] {
      if (only_counts) {
        out_.emit({.code = Code::wrapping_add, .a = count, .b = out_.constant(1), .c = count});
        return;
      }
      const Label skip = out_.label();
      add_move(move, index, skip);
      out_.place(skip);
    });
  }
  out_.place(end);
  out_.emit({.code = Code::finish, .a = count});
  return std::move(out_).finish();
}

Program Compiler::test(const Expression& test, bool is_stuck) && {
  variables_[kStuck] = constant_symbol(Value::test(is_stuck));
  const Label fails = out_.label();
  out_.emit({.code = Code::finish, .a = out_.constant(branch(test, false, fails) == false ? 0 : 1)});
  out_.place(fails);
  out_.emit({.code = Code::finish, .a = out_.constant(0)});
  return std::move(out_).finish();
}

void Compiler::add_move(const Move& move, std::size_t index, Label skip) {
  const auto amount = [&](Slot slot) {
    const bool may_be_negative = rule_.use == Use::game;
    return out_.bounded(out_.as_number(variables_[slot]), may_be_negative ? -kLargestField : 0, kLargestField);
  };
  // A probability is put out as a whole multiple of one small unit, if it is one.
  if (rule_.has_probabilities) {
    variables_[kWeight] = operated(Op::multiply, {variables_[kWeight], constant_symbol(Value(Moves::kUnitsInOne))});
  }
  const Symbol weight = amount(kWeight);
  const Symbol cost = amount(kCost);
  if (weight.low == 0) {
    out_.jump(Code::if_equal, weight.at(), out_.constant(0), skip);
  }
  std::vector<Symbol> heaps;
  for (const Expression& result : move.results) {
    if (move.is_list && result.op == Op::comprehension) {
      throw CannotCompile();
    }
    Symbol& heap = heaps.emplace_back(rule_.modulus ? reduced(symbol(result)) : symbol(result));
    if (rule_.use == Use::frog || rule_.allows_negatives) {
      continue;
    }
    std::vector<Symbol> parts = rule_.head.size() > 1 ? out_.as_parts(heap) : std::vector{heap};
    if (parts.size() != rule_.head.size()) {
      throw CannotCompile();
    }
    for (Symbol& part : parts) {
      const auto is_negative = [](const Value& value) { return value.is(Kind::number) && value.sign() < 0; };
      if (std::ranges::any_of(part.options(), is_negative) || (part.is(Form::number) && part.low < 0)) {
        part = out_.as_number(part);
        if (part.high < 0) {
          return;
        }
        out_.jump(Code::if_less, part.at(), out_.constant(0), skip);
        part.low = 0;
      }
    }
    heap = rule_.head.size() > 1 ? tuple_symbol(std::move(parts)) : parts[0];
  }
  for (std::size_t at = 0; at < std::max<std::size_t>(heaps.size(), 1); ++at) {
    if (!heaps.empty()) {
      put_out(heaps[at]);
    }
    const Word marks = Moves::marks_for(index, at, heaps.size());
    out_.emit({.code = Code::yield, .a = weight.at(), .b = cost.at(), .c = static_cast<Register>(marks)});
  }
}

Symbol Compiler::reduced(const Symbol& symbol) {
  if (!symbol.options().empty()) {
    return tabulated({symbol}, [&](std::span<const Value> values) { return evaluator_.reduced(values[0]); });
  }
  if (symbol.is(Form::tuple)) {
    std::vector<Symbol> parts(symbol.parts.size());
    std::ranges::transform(symbol.parts, parts.begin(), [this](const Symbol& part) { return reduced(part); });
    return tuple_symbol(std::move(parts));
  }
  if (symbol.is(Form::set) &&
      std::ranges::all_of(*symbol.members, [&](const Value& member) { return evaluator_.reduced(member) == member; })) {
    return symbol;
  }
  return on_numbers(Op::remainder, out_.as_number(symbol), out_.as_number(constant_symbol(*rule_.modulus)));
}

/// A field that has not changed stays where it is in the position's word.
void Compiler::put_out(const Symbol& position) {
  std::vector<Register> values;
  out_.add_fields(position, packing_.shape(), values);
  for (std::uint32_t word = 0; word < packing_.width(); ++word) {
    std::uint64_t kept = 0;
    std::uint64_t known = 0;
    std::vector<Instruction> inserts;
    for (std::size_t index = 0; index < values.size(); ++index) {
      const Packing::Field& field = packing_.fields()[index];
      const std::optional<Word> value = out_.constant_in(values[index]);
      if (field.word == word && values[index] == first_field_ + index) {
        kept |= field.mask << field.shift;
      } else if (field.word == word) {
        known += (static_cast<std::uint64_t>(value.value_or(0)) - static_cast<std::uint64_t>(field.least))
                 << field.shift;
        inserts.insert(inserts.end(), value ? 0 : 1, {Code::insert, {}, values[index], field.shift, out_.output(word)});
      }
    }
    const Register base = out_.compute(Code::bit_and, word, out_.constant(static_cast<Word>(kept)));
    out_.emit(
        {.code = Code::wrapping_add, .a = base, .b = out_.constant(static_cast<Word>(known)), .c = out_.output(word)});
    std::ranges::for_each(inserts, [this](const Instruction& insert) { out_.emit(insert); });
  }
}

std::vector<Symbol> Compiler::inputs_of(const Expression& expression) const {
  std::vector<Symbol> inputs(expression.inputs.size());
  std::ranges::transform(expression.inputs, inputs.begin(), [this](Slot slot) { return variables_.at(slot); });
  return inputs;
}

bool Compiler::are_one_choice(std::span<const Symbol> symbols) {
  const auto first = std::ranges::find(symbols, Form::choice, &Symbol::form);
  return std::ranges::all_of(symbols, [&](const Symbol& other) {
    return other.is(Form::constant) || (other.is(Form::choice) && other.at() == first->at());
  });
}

Symbol Compiler::tabulated(std::vector<Symbol> inputs, const std::function<Value(std::span<const Value>)>& function) {
  // Constants may be large, so they stay out of the tuples that list the combinations.
  std::vector<Value> values(inputs.size());
  std::vector<std::size_t> places;
  std::vector<Symbol> varying;
  for (std::size_t index = 0; index < inputs.size(); ++index) {
    values[index] = inputs[index].value;
    if (!inputs[index].is(Form::constant)) {
      places.push_back(index);
      varying.push_back(std::move(inputs[index]));
    }
  }
  const Symbol all = out_.as_choice(tuple_symbol(std::move(varying)));
  std::vector<Value> results;
  std::vector<bool> is_defined;
  for (const Value& combination : all.options()) {
    for (std::size_t index = 0; index < places.size(); ++index) {
      values[places[index]] = combination.items()[index];
    }
    std::optional<Value> result = Evaluator::try_out([&] { return function(values); });
    is_defined.push_back(result.has_value());
    results.push_back(result.value_or(Value()));
  }
  Symbol table{.form = all.form, .value = results[0], .registers = all.registers};
  table.members = std::make_shared<const std::vector<Value>>(std::move(results));
  table = out_.narrowed(table, [&](std::size_t index) { return is_defined[index]; });
  return table.is(Form::choice) ? choice_symbol(table.at(), *table.members) : constant_symbol(table.value);
}

Symbol Compiler::tabulated(const Expression& expression) {
  return tabulated(inputs_of(expression), [&](std::span<const Value> values) {
    for (std::size_t index = 0; index < values.size(); ++index) {
      evaluator_[expression.inputs[index]] = values[index];
    }
    return evaluator_.value(expression);
  });
}

Symbol Compiler::symbol(const Expression& expression) {
  budget_.spend(256);
  if (expression.value) {
    return constant_symbol(*expression.value);
  }
  if (expression.op == Op::variable) {
    return variables_.at(expression.slot);
  }
  Symbol found;
  return !are_one_choice(inputs_of(expression)) && attempt([&] { found = composed(expression); })
             ? found
             : tabulated(expression);
}

Symbol Compiler::composed(const Expression& expression) {
  const Op op = expression.op;
  if (op == Op::conditional) {
    return conditional(expression);
  }
  if (op == Op::comprehension || gathers(op)) {
    return gathered(expression);
  }
  if (op == Op::conjunction || op == Op::disjunction || (op >= Op::negation && op <= Op::member && op != Op::divides)) {
    return truth_of([&](Label if_false) { return branch_on_parts(expression, false, if_false); });
  }
  const std::vector<Expression>& parts = expression.operands;
  const auto is_whole = [&](const Symbol& part) { return part.is(Form::number) || part.value.is_word(); };
  std::vector<Symbol> operands;
  if ((op == Op::floor || op == Op::ceiling) && parts[0].op == Op::divide) {
    operands = {symbol(parts[0].operands[0]), symbol(parts[0].operands[1])};
    if (!std::ranges::all_of(operands, is_whole)) {
      throw CannotCompile();
    }
    const auto signed_by_op = [&](const Symbol& number) {
      return op == Op::floor ? number : operated(Op::opposite, {number});
    };
    return signed_by_op(operated(Op::floor_divide, {signed_by_op(operands[0]), operands[1]}));
  }
  std::ranges::for_each(parts, [&](const Expression& part) { operands.push_back(symbol(part)); });
  if (op != Op::call) {
    return op == Op::tuple ? tuple_symbol(std::move(operands)) : operated(op, operands);
  }
  for (std::size_t index = 0; index < operands.size(); ++index) {
    variables_[expression.function->parameters[index]] = operands[index];
  }
  return symbol(expression.function->body);
}

/// The shape of the result is known only once both branches are written, so the first stores its value last.
Symbol Compiler::conditional(const Expression& expression) {
  const Label otherwise = out_.label();
  const Label store_first = out_.label();
  const Label end = out_.label();
  if (const std::optional<bool> known = branch(expression.operands[0], false, otherwise)) {
    return symbol(expression.operands[*known ? 1 : 2]);
  }
  const Symbol first = symbol(expression.operands[1]);
  out_.jump(store_first);
  out_.place(otherwise);
  const Symbol second = symbol(expression.operands[2]);
  const Shape shape = joined(out_.shape_for(first), out_.shape_for(second));
  Register target = out_.fresh(shape.fields());
  for (const Symbol* chosen : {&second, &first}) {
    std::vector<Register> fields;
    out_.add_fields(*chosen, shape, fields);
    for (std::size_t index = 0; index < fields.size(); ++index) {
      out_.copy(fields[index], target + static_cast<Register>(index));
    }
    if (chosen == &second) {
      out_.jump(end);
      out_.place(store_first);
    }
  }
  out_.place(end);
  return SymbolWriter::symbol_in(shape, target);
}

Symbol Compiler::truth_of(const std::function<std::optional<bool>(Label)>& write) {
  const Label fails = out_.label();
  const Register truth = out_.fresh();
  out_.copy(out_.constant(0), truth);
  if (const std::optional<bool> known = write(fails)) {
    return constant_symbol(Value::test(*known));
  }
  out_.copy(out_.constant(1), truth);
  out_.place(fails);
  return {.form = Form::test, .registers = {truth}, .high = 1};
}

std::optional<bool> Compiler::branch(const Expression& test, bool when, Label to) {
  const Op op = test.op;
  const bool has_parts =
      op == Op::conjunction || op == Op::disjunction || (op >= Op::negation && op <= Op::member && op != Op::divides);
  std::optional<bool> known;
  const bool is_composed = !test.value && has_parts && !are_one_choice(inputs_of(test));
  if (is_composed && attempt([&] { known = branch_on_parts(test, when, to); })) {
    return known;
  }
  const Symbol truth = is_composed ? tabulated(test) : symbol(test);
  const Register at = out_.as_test(truth);
  if (truth.is(Form::constant)) {
    return truth.value.word() != 0;
  }
  out_.jump(when ? Code::if_unequal : Code::if_equal, at, out_.constant(0), to);
  return std::nullopt;
}

std::optional<bool> Compiler::branch_on_parts(const Expression& test, bool when, Label to) {
  const std::vector<Expression>& parts = test.operands;
  if (test.op == Op::negation) {
    const std::optional<bool> known = branch(parts[0], !when, to);
    return known ? std::optional(!*known) : std::nullopt;
  }
  const Label past = out_.label();
  if (test.op == Op::conjunction || test.op == Op::disjunction) {
    const bool decisive = test.op == Op::disjunction;
    bool has_jumped = false;
    bool truth = !decisive;  // It is that of the whole, if no part jumps.
    for (std::size_t index = 0; index < parts.size() && truth != decisive; ++index) {
      const std::optional<bool> known = branch(parts[index], decisive, decisive == when ? to : past);
      has_jumped = has_jumped || !known;
      truth = known.value_or(truth);
    }
    if (!has_jumped) {
      return truth;
    }
    if (truth == when) {
      out_.jump(to);
    }
  } else if (test.op == Op::member && parts[1].op == Op::span) {
    const Symbol number = out_.as_number(symbol(parts[0]));
    const Symbol low = out_.as_number(symbol(parts[1].operands[0]));
    const Symbol high = out_.as_number(symbol(parts[1].operands[1]));
    out_.jump(Code::if_less, number.at(), low.at(), when ? past : to);
    out_.jump(when ? Code::if_not_less : Code::if_less, high.at(), number.at(), to);
  } else {
    const std::vector<Symbol> sides{symbol(parts[0]), symbol(parts[1])};
    if (are_one_choice(sides) || !attempt([&] { compare(test.op, sides[0], sides[1], when, to); })) {
      const Symbol truth =
          tabulated(sides, [&](std::span<const Value> values) { return evaluator_.operate(test.op, values); });
      if (truth.is(Form::constant)) {
        return truth.value.word() != 0;
      }
      out_.jump(when ? Code::if_unequal : Code::if_equal, out_.as_test(truth), out_.constant(0), to);
    }
  }
  out_.place(past);
  return std::nullopt;
}

}  // namespace jugada::rules
