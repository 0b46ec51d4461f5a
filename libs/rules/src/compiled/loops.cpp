#include <algorithm>
#include <numeric>
#include <utility>

#include "compiled/compiler.hpp"

namespace jugada::rules {
namespace {

/// Nested constant loops are unrolled into so many copies of their body at most.
constexpr std::size_t kMostCopies = 256;
constexpr std::size_t kLongestUnrolled = 64;

bool depends_on(const Expression& expression, const Clause& loop) {
  return std::ranges::any_of(loop.slots, [&](Slot slot) { return expression.uses(slot); });
}

}  // namespace

void Compiler::bind(const Clause& clause, const Symbol& given) {
  if (!clause.takes_apart) {
    variables_[clause.slots[0]] = given;
    return;
  }
  const auto as_tuple = [](std::span<const Value> values) {
    return values[0].is_collection() ? Value::tuple(values[0].items()) : values[0];
  };
  const std::vector<Symbol> parts = out_.as_parts(given.is(Form::tuple) ? given : tabulated({given}, as_tuple));
  if (parts.size() != clause.slots.size()) {
    throw CannotCompile();
  }
  for (std::size_t index = 0; index < parts.size(); ++index) {
    variables_[clause.slots[index]] = parts[index];
  }
}

/// Where a way cannot be compiled, the code gives up only if it gets there.
void Compiler::each_way(std::span<const Clause> clauses, const Body& body) {
  const bool is_written = attempt([&] {
    if (clauses.empty()) {
      return body();
    }
    const Clause& clause = clauses.front();
    if (clause.kind == Clause::Kind::loop) {
      return each_of_loop(clauses, body);
    }
    if (clause.kind == Clause::Kind::binding) {
      bind(clause, symbol(clause.expression));
      return each_way(clauses.subspan(1), body);
    }
    const Label skip = out_.label();
    const std::optional<bool> known = branch(clause.expression, false, skip);
    forks_ += known ? 0 : 1;
    if (known != false) {
      each_way(clauses.subspan(1), body);
    }
    forks_ -= known ? 0 : 1;
    out_.place(skip);
  });
  if (!is_written && is_listing_) {
    throw CannotCompile();
  }
  if (!is_written) {
    out_.jump(Assembler::kGiveUp);
  }
}

void Compiler::each_of_loop(std::span<const Clause> clauses, const Body& body) {
  const Clause& loop = clauses.front();
  std::span<const Clause> rest = clauses.subspan(1);
  const auto go_on = [&](const Symbol& item) {
    bind(loop, item);
    each_way(rest, body);
  };
  if (!loop.expression.value && loop.expression.op == Op::span) {
    return each_item(loop.expression, go_on);
  }
  const Symbol collection = symbol(loop.expression);
  const bool is_short =
      collection.is(Form::constant) && (!collection.value.is(Kind::set) || collection.value.items().size() < 8 ||
                                        collection.value.items().size() > kMostMembers);
  if (is_short || is_listing_ || SymbolWriter::kind_of(collection) != Kind::set) {
    return each_of(collection, go_on);
  }
  Symbol set;
  std::span<const Clause> unsieved = clauses;
  if (!attempt([&] { set = sieved_set(out_.as_set(collection), unsieved); }) ||
      (collection.is(Form::constant) && unsieved.size() == rest.size())) {
    return each_of(collection, go_on);
  }
  rest = unsieved;
  if (rest.empty() && !counted_.empty() && &clauses.back() == &counted_.back()) {
    out_.emit({.code = Code::wrapping_add, .a = *counter_, .b = size_of(set.registers, 0).at(), .c = *counter_});
  } else {
    each_bit(set, go_on);
  }
}

Symbol Compiler::sieved_set(Symbol set, std::span<const Clause>& clauses) {
  const Clause& loop = clauses.front();
  for (clauses = clauses.subspan(1); !clauses.empty() && clauses[0].kind == Clause::Kind::filter;
       clauses = clauses.subspan(1)) {
    std::optional<Bits> kept;
    if (!attempt([&] { kept = sieved(clauses[0].expression, loop, set.members); }) || !kept) {
      break;
    }
    for (std::size_t word = 0; word < kept->size(); ++word) {
      set.registers[word] = out_.compute(Code::bit_and, set.registers[word], (*kept)[word]);
    }
  }
  return set;
}

std::optional<Compiler::Bits> Compiler::sieved(const Expression& test, const Clause& loop, const Members& members) {
  if (members->empty() || !depends_on(test, loop)) {
    throw CannotCompile();
  }
  // Returns the expression's value for each member, with the other variables as they stand in the evaluator.
  const auto for_each_member = [&](const Expression& expression) {
    std::vector<Value> results;
    for (const Value& member : *members) {
      evaluator_.bind(loop, member);
      results.push_back(evaluator_.value(expression));
    }
    return Value::tuple(std::move(results));
  };
  const auto tabulated_for_each = [&](const Expression& expression, const std::function<Value(const Value&)>& finish) {
    std::vector<Slot> others = expression.inputs;
    std::erase_if(others, [&](Slot slot) { return std::ranges::count(loop.slots, slot) > 0; });
    std::vector<Symbol> inputs(others.size());
    std::ranges::transform(others, inputs.begin(), [this](Slot slot) { return variables_.at(slot); });
    if (!std::ranges::all_of(inputs, [](const Symbol& input) { return input.is(Form::constant); })) {
      const Assembler::Mark mark = out_.mark();
      out_.as_choice(tuple_symbol(inputs), 4 * SymbolWriter::kLongestTable / members->size());
      out_.go_back(mark);
    }
    return tabulated(inputs, [&](std::span<const Value> values) {
      for (std::size_t index = 0; index < values.size(); ++index) {
        evaluator_[others[index]] = values[index];
      }
      // A member that the loop never meets may fail, which must not make the code give up.
      const std::optional<Value> results = Evaluator::try_out([&] { return finish(for_each_member(expression)); });
      return results ? *results : throw CannotCompile();
    });
  };
  const std::vector<Expression>& parts = test.operands;
  Bits bits;
  if (attempt([&] {
        const auto where_true = [&](const Value& truths) {
          std::vector<Value> kept;
          for (std::size_t index = 0; index < members->size(); ++index) {
            const Value& truth = truths.items()[index];
            kept.insert(kept.end(),
                        truth.is(Kind::test) ? static_cast<std::size_t>(truth.word()) : throw CannotCompile(),
                        (*members)[index]);
          }
          return Value::set(std::move(kept));
        };
        bits = out_.bits_of(tabulated_for_each(test, where_true), members, false);
      })) {
    return bits;
  }
  if (test.op == Op::member && !depends_on(parts[1], loop) && parts[1].op == Op::variable) {
    const Symbol items = tabulated_for_each(parts[0], [](const Value& all) { return all; });
    const Symbol& set = variables_.at(parts[1].slot);
    if (!items.is(Form::constant) || !set.is(Form::set)) {
      throw CannotCompile();
    }
    std::vector<Word> sources(members->size());
    std::ranges::transform(items.value.items(), sources.begin(),
                           [&](const Value& item) { return index_among(set.members, item); });
    return out_.gathered_bits(set.registers, sources);
  }
  if (test.op != Op::negation && test.op != Op::conjunction && test.op != Op::disjunction) {
    throw CannotCompile();
  }
  bits.assign(words_for(members->size()), out_.constant(test.op == Op::disjunction ? 0 : -1));
  const Code code = test.op == Op::negation ? Code::and_not : test.op == Op::conjunction ? Code::bit_and : Code::bit_or;
  for (const Expression& part : parts) {
    const Bits more = *sieved(part, loop, members);
    std::ranges::transform(bits, more, bits.begin(), [&](Register a, Register b) { return out_.compute(code, a, b); });
  }
  return bits;
}

void Compiler::each_item(const Expression& collection, const ItemBody& body) {
  if (collection.op == Op::comprehension) {
    return each_way(collection.clauses, [&] { body(symbol(collection.operands[0])); });
  }
  if (collection.value || collection.op != Op::span) {
    return each_of(symbol(collection), body);
  }
  const Symbol first = symbol(collection.operands[0]);
  const Symbol last = symbol(collection.operands[1]);
  const bool is_short = first.value.is_word() && last.value.is_word() && first.is(Form::constant) &&
                        last.is(Form::constant) &&
                        last.value.word() / 2 - first.value.word() / 2 < Word{kLongestUnrolled / 2};
  is_short ? each_of(operated(Op::span, {first, last}), body) : each_number(first, last, body);
}

void Compiler::each_number(const Symbol& first, const Symbol& last, const ItemBody& body) {
  const Symbol low = out_.as_number(first);
  const Symbol high = out_.bounded(out_.as_number(last), -kLargestWord, kLargestWord - 1);
  if (low.low > high.high) {
    return;
  }
  const Label top = out_.label();
  const Label end = out_.label();
  const Register counter = out_.fresh();
  out_.copy(low.at(), counter);
  out_.place(top);
  out_.jump(Code::if_less, high.at(), counter, end);
  ++forks_;
  body(number_symbol(counter, low.low, high.high));
  --forks_;
  out_.emit({.code = Code::wrapping_add, .a = counter, .b = out_.constant(1), .c = counter});
  out_.jump(Code::repeat, 0, 0, top);
  out_.place(end);
}

void Compiler::each_bit(const Symbol& set, const ItemBody& body) {
  for (std::size_t word = 0; word < set.registers.size() && !set.members->empty(); ++word) {
    const Label top = out_.label();
    const Label end = out_.label();
    const Register rest = out_.fresh();
    const Register place = out_.fresh();
    const auto first = set.members->begin() + static_cast<std::ptrdiff_t>(64 * word);
    out_.copy(set.registers[word], rest);
    out_.place(top);
    out_.jump(Code::next_bit, rest, place, end);
    ++forks_;
    copies_ *= set.registers.size();
    body(choice_symbol(place, {first, first + std::min<std::ptrdiff_t>(64, set.members->end() - first)}));
    copies_ /= set.registers.size();
    --forks_;
    out_.jump(Code::repeat, 0, 0, top);
    out_.place(end);
  }
}

void Compiler::each_of(const Symbol& collection, const ItemBody& body) {
  std::vector<Symbol> items;
  if (!collection.is(Form::constant)) {
    if (SymbolWriter::kind_of(collection) == Kind::set) {
      return each_bit(out_.as_set(collection), body);
    }
    items = out_.as_parts(collection);
  } else if (!collection.value.is_collection()) {
    throw CannotCompile();
  } else if (const std::vector<Value>& all = collection.value.items();
             all.size() >
             (is_listing_ ? kMostMembers : std::clamp<std::size_t>(kMostCopies / copies_, 1, kLongestUnrolled))) {
    const Symbol last = constant_symbol(Value(std::ssize(all) - 1));
    if (collection.value.is(Kind::set) && all.front().is_word() && std::ranges::all_of(all, &Value::is_word) &&
        all.back().word() / 2 - all.front().word() / 2 <= std::ssize(all) &&
        all.back().word() - all.front().word() == last.value.word()) {
      return each_number(constant_symbol(all.front()), constant_symbol(all.back()), body);
    }
    return each_number(constant_symbol(Value(0)), last,
                       [&](const Symbol& index) { body(choice_symbol(index.at(), all)); });
  } else {
    std::ranges::for_each(all, [&](const Value& item) { items.push_back(constant_symbol(item)); });
  }
  const std::size_t copies = std::exchange(copies_, copies_ * std::max<std::size_t>(items.size(), 1));
  std::ranges::for_each(items, body);
  copies_ = copies;
}

/// Returns how many ways a loop over a set and its tests have, if the bits can tell.
std::optional<Symbol> Compiler::counted_at_once(std::span<const Clause> clauses) {
  std::optional<Symbol> count;
  attempt([&] {
    if (clauses[0].kind != Clause::Kind::loop) {
      throw CannotCompile();
    }
    const Symbol set = sieved_set(out_.as_set(symbol(clauses[0].expression)), clauses);
    count = clauses.empty() ? size_of(set.registers, set.members->size()) : throw CannotCompile();
  });
  return count;
}

/// A first pass, whose code is taken back, finds the members.
Symbol Compiler::gathered_set(const std::function<void(const ItemBody&)>& each) {
  const Assembler::Mark mark = out_.mark();
  std::vector<Value> all;
  each([&](const Symbol& item) {
    std::ranges::copy(out_.as_choice(item, kMostMembers).options(), std::back_inserter(all));
  });
  out_.go_back(mark);
  const Members members = out_.preferred(members_of(std::move(all)));
  Bits bits(words_for(members->size()));
  std::iota(bits.begin(), bits.end(), out_.fresh(bits.size()));
  std::ranges::for_each(bits, [&](Register word) { out_.copy(out_.constant(0), word); });
  each([&](const Symbol& item) {
    const Symbol alone = tabulated({out_.as_choice(item, kMostMembers)},
                                   [](std::span<const Value> values) { return Value::set({values[0]}); });
    const Bits bit = out_.bits_of(alone, members, true);
    for (std::size_t word = 0; word < bits.size(); ++word) {
      out_.emit({.code = Code::bit_or, .a = bits[word], .b = bit[word], .c = bits[word]});
    }
  });
  return set_symbol(members, bits);
}

Symbol Compiler::gathered(const Expression& expression) {
  const Op op = expression.op == Op::comprehension ? Op::list : expression.op;
  const auto each = [&](const ItemBody& body) {
    const bool was_listing = std::exchange(is_listing_, op == Op::list);
    const bool is_written = attempt([&] {
      if (expression.op == Op::comprehension) {
        return each_item(expression, body);
      }
      for (const Expression& operand : expression.operands) {
        spreads(expression, operand) ? each_item(operand, body) : body(symbol(operand));
      }
    });
    is_listing_ = was_listing;
    if (!is_written) {
      throw CannotCompile();
    }
  };
  const std::size_t forks = forks_;
  if (op == Op::set) {
    return gathered_set(each);
  }
  if (op == Op::list) {
    std::vector<Symbol> parts;
    each([&](const Symbol& item) { forks_ == forks ? parts.push_back(item) : throw CannotCompile(); });
    return tuple_symbol(std::move(parts));
  }
  if (op == Op::bag) {
    throw CannotCompile();
  }
  const bool is_test = op == Op::all || op == Op::any;
  if (const Expression& only = expression.operands[0]; (is_test || op == Op::count) && only.op == Op::comprehension) {
    std::vector<Clause> clauses = only.clauses;
    clauses.push_back(
        {Clause::Kind::filter, op == Op::all ? make_expression(Op::negation, only.operands) : only.operands[0]});
    if (const std::optional<Symbol> count = counted_at_once(clauses)) {
      return !is_test ? *count : truth_of([&](Label if_false) {
        out_.jump(op == Op::all ? Code::if_unequal : Code::if_equal, count->at(), out_.constant(0), if_false);
        return std::nullopt;
      });
    }
  }
  if (is_test) {
    return truth_of([&](Label if_false) {
      const Label found = out_.label();
      each([&](const Symbol& item) {
        out_.jump(op == Op::all ? Code::if_equal : Code::if_unequal, out_.as_test(item), out_.constant(0),
                  op == Op::all ? if_false : found);
      });
      if (op == Op::any) {
        out_.jump(if_false);
      }
      out_.place(found);
      return std::nullopt;
    });
  }
  // The bounds of the total hold while each item is met once at most; a loop in the code loses them.
  const Word start = op == Op::minimum ? kLargestWord : op == Op::maximum ? -kLargestWord : op == Op::product ? 1 : 0;
  Symbol total = number_symbol(out_.fresh(), start, start);
  const Op step = op == Op::sum || op == Op::count ? Op::add : op == Op::product ? Op::multiply : op;
  out_.copy(out_.constant(start), total.at());
  Symbol items = number_symbol(0, kLargestWord, -kLargestWord);
  each([&](const Symbol& item) {
    Symbol number = number_symbol(out_.constant(1), 1, 1);
    if (op != Op::count) {
      number = out_.as_number(item);
    } else if (SymbolWriter::kind_of(item) == Kind::test) {
      number = number_symbol(out_.as_test(item), 0, 1);
    }
    items = number_symbol(0, std::min(items.low, number.low), std::max(items.high, number.high));
    const Symbol anything = number_symbol(total.at(), op == Op::count ? 0 : -kLargestWord, kLargestWord);
    const Symbol next = on_numbers(step, forks_ == forks ? total : anything, number);
    out_.copy(next.at(), total.at());
    total = forks_ == forks ? number_symbol(total.at(), next.low, next.high) : anything;
  });
  if (op == Op::minimum || op == Op::maximum) {
    out_.jump(Code::if_equal, total.at(), out_.constant(start), Assembler::kGiveUp);
    return items.low <= items.high ? number_symbol(total.at(), items.low, items.high) : throw CannotCompile();
  }
  return total;
}

}  // namespace jugada::rules
