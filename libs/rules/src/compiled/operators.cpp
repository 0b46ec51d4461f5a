#include <algorithm>
#include <array>
#include <utility>

#include "compiled/compiler.hpp"

namespace jugada::rules {
namespace {

/// Returns bounds on the result, which hold whenever the code does not give up.
std::pair<Word, Word> bounds_of(Op op, const Symbol& a, const Symbol& b) {
  const Word size = std::max(-a.low, a.high);
  const Word divisor = std::max(-b.low, b.high);
  std::vector<Int> corners;
  for (const Word left : {a.low, a.high}) {
    for (const Word right : {b.low, b.high}) {
      const Int x = to_int(left);
      const Int y = to_int(right);
      corners.push_back(op == Op::add        ? Int(x + y)
                        : op == Op::subtract ? Int(x - y)
                        : op == Op::multiply ? Int(x * y)
                        : op == Op::minimum  ? std::min(x, y)
                        : op == Op::maximum  ? std::max(x, y)
                                             : floor_div(x, std::max(y, Int(1))));
    }
  }
  const auto clamped = [](const Int& bound) {
    return to_int64(bound).value_or(bound < 0 ? -kLargestWord : kLargestWord);
  };
  Word power = kLargestWord;
  switch (op) {
    case Op::gcd: return {0, std::max(size, divisor)};
    case Op::remainder: return {b.low < 0 ? 1 - divisor : 0, std::max<Word>(b.high - 1, 0)};
    case Op::power:
    case Op::whole_power:
      power = checked_power(std::max<Word>(size, 1), std::max<Word>(b.high, 0), power) ? power : kLargestWord;
      return {a.low < 0 ? -power : 0, power};
    default:
      return (op == Op::divide || op == Op::floor_divide) && b.low < 0
                 ? std::pair{-size, size}
                 : std::pair{clamped(std::ranges::min(corners)), clamped(std::ranges::max(corners))};
  }
}

}  // namespace

Symbol Compiler::operated(Op op, const std::vector<Symbol>& operands) {
  Symbol found;
  if (!are_one_choice(operands) && attempt([&] { found = operated_in_registers(op, operands); })) {
    return found;
  }
  return tabulated(operands, [&](std::span<const Value> values) { return evaluator_.operate(op, values); });
}

Symbol Compiler::on_numbers(Op op, const Symbol& a, const Symbol& b) {
  const auto [low, high] = bounds_of(op, a, b);
  const bool is_safe = low > -kLargestWord && high < kLargestWord;
  const std::optional<Word> right = out_.constant_in(b.at());
  if (op == Op::remainder && right > 0 && a.low >= 0 && a.high < *right) {
    return a;
  }
  if (op == Op::remainder && right > 0 && (*right & (*right - 1)) == 0) {
    return number_symbol(out_.compute(Code::bit_and, a.at(), out_.constant(*right - 1)), low, high);
  }
  if (is_safe && (op == Op::add || (op == Op::subtract && right))) {
    return number_symbol(out_.compute(Code::wrapping_add, a.at(), op == Op::add ? b.at() : out_.constant(-*right)), low,
                         high);
  }
  const Code code = op == Op::gcd       ? Code::gcd
                    : op == Op::minimum ? Code::minimum
                    : op == Op::maximum ? Code::maximum
                    : op >= Op::power   ? Code::power
                                        : static_cast<Code>(static_cast<int>(op) - static_cast<int>(Op::add));
  const bool is_square = code == Code::power && right == 2;
  return number_symbol(out_.compute(is_square ? Code::multiply : code, a.at(), is_square ? a.at() : b.at()),
                       is_square ? 0 : low, high);
}

Symbol Compiler::arithmetic(Op op, const Symbol& first, const Symbol& second) {
  const Kind left = SymbolWriter::kind_of(first);
  const Kind right = SymbolWriter::kind_of(second);
  if (left == Kind::number && right == Kind::number) {
    const auto is_fraction = [](const Value& option) { return option.is(Kind::number) && !option.is_word(); };
    if (std::ranges::any_of(first.options(), is_fraction) || std::ranges::any_of(second.options(), is_fraction)) {
      throw CannotCompile();
    }
    const Symbol a = out_.as_number(first);
    return on_numbers(op, a, out_.as_number(second));
  }
  const bool is_additive = op == Op::add || op == Op::subtract;
  if (is_additive && left == Kind::set && right == Kind::set) {
    Symbol result = out_.as_set(first);
    if (op == Op::add) {
      const Symbol other = out_.as_set(second);
      const Members members = out_.preferred(united(result.members, other.members));
      result = set_symbol(members, out_.bits_of(result, members, false));
    }
    const Bits bits = out_.bits_of(second, result.members, false);
    for (std::size_t word = 0; word < bits.size(); ++word) {
      result.registers[word] =
          out_.compute(op == Op::add ? Code::bit_or : Code::and_not, result.registers[word], bits[word]);
    }
    return result;
  }
  if (op == Op::multiply && left == Kind::number && right == Kind::tuple) {
    return arithmetic(op, second, first);
  }
  if (left != Kind::tuple || right != (is_additive ? Kind::tuple : Kind::number) || op > Op::remainder) {
    throw CannotCompile();
  }
  std::vector<Symbol> parts = out_.as_parts(first);
  const std::vector<Symbol> others =
      is_additive ? out_.as_parts(second) : std::vector(parts.size(), out_.as_number(second));
  if (others.size() != parts.size()) {
    throw CannotCompile();
  }
  for (std::size_t index = 0; index < parts.size(); ++index) {
    parts[index] = operated(op, {parts[index], others[index]});
  }
  return tuple_symbol(std::move(parts));
}

Symbol Compiler::item(const Symbol& tuple, const Symbol& place) {
  const std::vector<Symbol> parts = out_.as_parts(tuple);
  const Symbol index = out_.bounded(out_.as_number(place), 1, std::ssize(parts));
  if (index.low == index.high) {
    return parts[static_cast<std::size_t>(index.low - 1)];
  }
  Symbol found = number_symbol(out_.fresh(), kLargestWord, -kLargestWord);
  std::vector<Register> values;
  for (const Symbol& part : parts) {
    const Symbol number = out_.as_number(part);
    values.push_back(number.at());
    found = number_symbol(found.at(), std::min(found.low, number.low), std::max(found.high, number.high));
  }
  out_.emit({.code = Code::load, .a = index.at(), .b = out_.in_a_row(values) - 1, .c = found.at()});
  return found;
}

Symbol Compiler::replaced(std::span<const Symbol> operands) {
  std::vector<Symbol> parts = out_.as_parts(operands[0]);
  for (std::size_t at = 1; at < operands.size(); at += 2) {
    const Symbol index = out_.bounded(out_.as_number(operands[at]), 1, std::ssize(parts));
    if (index.low == index.high) {
      parts[static_cast<std::size_t>(index.low - 1)] = operands[at + 1];
      continue;
    }
    const Symbol given = out_.as_number(operands[at + 1]);
    const Register first = out_.fresh(parts.size());
    for (std::size_t place = 0; place < parts.size(); ++place) {
      const Symbol old = out_.as_number(parts[place]);
      parts[place] = number_symbol(first + static_cast<Register>(place), std::min(old.low, given.low),
                                   std::max(old.high, given.high));
      out_.copy(old.at(), parts[place].at());
    }
    out_.emit({.code = Code::store, .a = index.at(), .b = first - 1, .c = given.at()});
  }
  return tuple_symbol(std::move(parts));
}

Symbol Compiler::size_of(const Bits& bits, std::size_t most) {
  Register count = out_.constant(0);
  for (const Register word : bits) {
    count = out_.compute(Code::wrapping_add, count, out_.compute(Code::bit_count, word, word));
  }
  return number_symbol(count, 0, static_cast<Word>(most));
}

Symbol Compiler::operated_in_registers(Op op, const std::vector<Symbol>& operands) {
  const Symbol& a = operands[0];
  if (op >= Op::add && op <= Op::whole_power) {
    return arithmetic(op, a, operands[1]);
  }
  if (op == Op::size && (a.is(Form::set) || a.is(Form::tuple))) {
    return a.is(Form::set) ? size_of(a.registers, a.members->size()) : constant_symbol(Value(std::ssize(a.parts)));
  }
  const auto is_zero = [&](const Symbol& number, bool when) {
    return truth_of([&](Label if_false) {
      out_.jump(when ? Code::if_unequal : Code::if_equal, number.at(), out_.constant(0), if_false);
      return std::nullopt;
    });
  };
  std::vector<Symbol> parts;
  switch (op) {
    case Op::opposite: return arithmetic(Op::multiply, a, constant_symbol(Value(-1)));
    case Op::item:
      return SymbolWriter::kind_of(operands[1]) == Kind::number ? item(a, operands[1]) : throw CannotCompile();
    case Op::replace: return replaced(operands);
    case Op::join:
      std::ranges::for_each(
          operands, [&](const Symbol& part) { std::ranges::move(out_.as_parts(part), std::back_inserter(parts)); });
      return tuple_symbol(std::move(parts));
    default: break;
  }
  if (op >= Op::tuple && op < Op::is_even && op != Op::divides) {
    throw CannotCompile();
  }
  Symbol number = out_.as_number(a);
  const Symbol other = operands.size() > 1 ? out_.as_number(operands[1]) : number;
  switch (op) {
    case Op::size:
    case Op::absolute: {
      const Symbol negated = on_numbers(Op::subtract, out_.as_number(constant_symbol(Value(0))), number);
      return number_symbol(on_numbers(Op::maximum, number, negated).at(), 0, std::max(-number.low, number.high));
    }
    case Op::isqrt:
      return number_symbol(out_.compute(Code::isqrt, number.at(), number.at()), 0,
                           square_root(std::max<Word>(number.high, 0)));
    case Op::floor:
    case Op::ceiling: return number;
    case Op::divides: return is_zero(on_numbers(Op::remainder, other, number), true);
    case Op::is_even:
    case Op::is_odd:
      return is_zero(on_numbers(Op::remainder, number, out_.as_number(constant_symbol(Value(2)))), op == Op::is_even);
    default: {
      const Register truth = out_.fresh();
      out_.emit({Code::is_kind, op, number.at(), other.at(), truth});
      return {.form = Form::test, .registers = {truth}, .high = 1};
    }
  }
}

void Compiler::unless_equal(const Symbol& a, const Symbol& b, Label to) {
  const Kind kind = SymbolWriter::kind_of(a);
  const auto is_of_that_kind = [&](const Value& option) {
    return option.is(kind) && (kind != Kind::number || option.is_word());
  };
  if (kind != SymbolWriter::kind_of(b) || !std::ranges::all_of(a.options(), is_of_that_kind) ||
      !std::ranges::all_of(b.options(), is_of_that_kind)) {
    const bool has_none =
        (a.is(Form::constant) && kind == Kind::none) || (b.is(Form::constant) && b.value.is(Kind::none));
    return has_none && (a.options().empty() || b.options().empty()) ? out_.jump(to) : throw CannotCompile();
  }
  if (kind == Kind::tuple) {
    const std::vector<Symbol> left = out_.as_parts(a);
    const std::vector<Symbol> right = out_.as_parts(b);
    if (left.size() != right.size()) {
      return out_.jump(to);
    }
    for (std::size_t index = 0; index < left.size(); ++index) {
      if (!left[index].is(Form::constant) || !right[index].is(Form::constant)) {
        unless_equal(left[index], right[index], to);
      } else if (left[index].value != right[index].value) {
        out_.jump(to);
      }
    }
    return;
  }
  const Shape shape = kind == Kind::number ? Shape{Shape::Form::number, -kLargestWord, kLargestWord}
                                           : joined(out_.shape_for(a), out_.shape_for(b));
  std::vector<Register> fields;
  out_.add_fields(a, shape, fields);
  out_.add_fields(b, shape, fields);
  for (std::size_t index = 0; index < fields.size() / 2; ++index) {
    out_.jump(Code::if_unequal, fields[index], fields[fields.size() / 2 + index], to);
  }
}

void Compiler::unless_member(const Symbol& item, const Symbol& collection, Label to) {
  if (SymbolWriter::kind_of(collection) == Kind::tuple) {
    const Label found = out_.label();
    for (const Symbol& part : out_.as_parts(collection)) {
      const Label next = out_.label();
      unless_equal(item, part, next);
      out_.jump(found);
      out_.place(next);
    }
    out_.jump(to);
    return out_.place(found);
  }
  if (collection.is(Form::constant) && collection.value.is(Kind::set)) {
    return out_.jump(Code::if_less, out_.index_in(item, members_of(collection.value.items())), out_.constant(0), to);
  }
  const Symbol set = out_.as_set(collection);
  if (!item.options().empty() && set.registers.size() == 1) {
    const Symbol alone = tabulated({item}, [](std::span<const Value> values) { return Value::set({values[0]}); });
    return out_.jump(Code::if_no_shared_bit, set.at(), out_.bits_of(alone, set.members, false)[0], to);
  }
  const Register index = out_.index_in(item, set.members);
  out_.jump(Code::if_less, index, out_.constant(0), to);
  Register word = set.at();
  if (set.registers.size() > 1) {
    word = out_.fresh();
    const Register which = out_.compute(Code::shift_right, index, out_.constant(6));
    out_.emit({.code = Code::load, .a = which, .b = out_.in_a_row(set.registers), .c = word});
  }
  out_.jump(Code::if_no_shared_bit, out_.compute(Code::shift_right, word, index), out_.constant(1), to);
}

void Compiler::compare(Op op, const Symbol& a, const Symbol& b, bool when, Label to) {
  if (op == Op::greater || op == Op::greater_equal) {
    return compare(op == Op::greater ? Op::less : Op::less_equal, b, a, when, to);
  }
  if (op == Op::unequal) {
    return compare(Op::equal, a, b, !when, to);
  }
  const auto is_plain = [](const Symbol& side) {
    return side.is(Form::number) || (!side.options().empty() && std::ranges::all_of(side.options(), &Value::is_word));
  };
  if (op != Op::member && is_plain(a) && is_plain(b)) {
    const Register left = out_.as_number(a).at();
    const Register right = out_.as_number(b).at();
    return op == Op::equal  ? out_.jump(when ? Code::if_equal : Code::if_unequal, left, right, to)
           : op == Op::less ? out_.jump(when ? Code::if_less : Code::if_not_less, left, right, to)
                            : out_.jump(when ? Code::if_not_less : Code::if_less, right, left, to);
  }
  const Label fails = when ? out_.label() : to;
  if (op == Op::equal || op == Op::member) {
    op == Op::equal ? unless_equal(a, b, fails) : unless_member(a, b, fails);
  } else {
    const Symbol part = out_.as_set(a);
    const Bits whole = out_.bits_of(b, part.members, false);
    for (std::size_t word = 0; word < whole.size(); ++word) {
      out_.jump(Code::if_unequal, out_.compute(Code::and_not, part.registers[word], whole[word]), out_.constant(0),
                fails);
    }
    if (op == Op::less) {
      compare(Op::equal, a, b, true, fails);
    }
  }
  if (when) {
    out_.jump(to);
    out_.place(fails);
  }
}

}  // namespace jugada::rules
