#include "compiled/symbols.hpp"

#include <algorithm>
#include <map>
#include <utility>

namespace jugada::rules {
namespace {

Word bit_at(Word place) { return static_cast<Word>(std::uint64_t{1} << place % 64); }

}  // namespace

std::span<const Value> Symbol::options() const {
  return is(Form::constant) ? std::span(&value, 1) : is(Form::choice) ? std::span(*members) : std::span<const Value>();
}

Symbol choice_symbol(Register index, std::vector<Value> options) {
  if (std::ranges::adjacent_find(options, std::not_equal_to<>()) == options.end()) {
    return constant_symbol(options.front());
  }
  return {.form = Symbol::Form::choice,
          .registers = {index},
          .members = std::make_shared<const std::vector<Value>>(std::move(options))};
}

Symbol tuple_symbol(std::vector<Symbol> parts) {
  std::vector<Value> items;
  for (const Symbol& part : parts) {
    if (!part.is(Symbol::Form::constant)) {
      return {.form = Symbol::Form::tuple, .parts = std::move(parts)};
    }
    items.push_back(part.value);
  }
  return constant_symbol(Value::tuple(std::move(items)));
}

SymbolWriter::SymbolWriter(const Packing& packing) : Assembler(packing.width()) { note_sets(packing.shape()); }

void SymbolWriter::note_sets(const Shape& shape) {
  if (shape.form == Shape::Form::set) {
    position_sets_.push_back(shape.members);
  }
  std::ranges::for_each(shape.parts, [this](const Shape& part) { note_sets(part); });
}

Members SymbolWriter::preferred(const Members& members) const {
  if (members->size() > kMostMembers) {
    throw CannotCompile();
  }
  const auto found =
      std::ranges::find_if(position_sets_, [&](const Members& own) { return united(own, members) == own; });
  return found == position_sets_.end() || std::ranges::count(position_sets_, members) > 0 ? members : *found;
}

Kind SymbolWriter::kind_of(const Symbol& symbol) {
  switch (symbol.form) {
    case Symbol::Form::number: return Kind::number;
    case Symbol::Form::test: return Kind::test;
    case Symbol::Form::tuple: return Kind::tuple;
    case Symbol::Form::set: return Kind::set;
    case Symbol::Form::opaque: throw CannotCompile();
    default: return std::ranges::max(symbol.options(), {}, &Value::kind).kind();
  }
}

Register SymbolWriter::tabled(const Symbol& symbol, const std::function<Word(const Value&)>& entry) {
  std::vector<Word> table(symbol.options().size());
  std::ranges::transform(symbol.options(), table.begin(), entry);
  return look_up(symbol.is(Symbol::Form::choice) ? symbol.at() : 0, table);
}

Symbol SymbolWriter::narrowed(const Symbol& choice, const std::function<bool(std::size_t)>& is_allowed) {
  std::vector<Word> allowed(choice.options().size());
  for (std::size_t index = 0; index < allowed.size(); ++index) {
    allowed[index] = is_allowed(index) ? 1 : 0;
  }
  const auto good = std::ranges::find(allowed, 1);
  if (good == allowed.end()) {
    throw CannotCompile();
  }
  if (std::ranges::count(allowed, 0) == 0) {
    return choice;
  }
  jump(Code::if_equal, look_up(choice.at(), allowed), constant(0), kGiveUp);
  std::vector<Value> options = *choice.members;
  for (std::size_t index = 0; index < allowed.size(); ++index) {
    options[index] = options[allowed[index] != 0 ? index : good - allowed.begin()];
  }
  return choice_symbol(choice.at(), std::move(options));
}

Symbol SymbolWriter::of_kind(const Symbol& symbol, const std::function<bool(const Value&)>& is_allowed) {
  return narrowed(symbol, [&](std::size_t index) { return is_allowed(symbol.options()[index]); });
}

Symbol SymbolWriter::as_number(const Symbol& symbol) {
  if (symbol.is(Symbol::Form::number)) {
    return symbol;
  }
  const Symbol words = of_kind(symbol, &Value::is_word);
  const auto [low, high] = std::ranges::minmax(words.options());
  return number_symbol(tabled(words, &Value::word), low.word(), high.word());
}

Register SymbolWriter::as_test(const Symbol& symbol) {
  return symbol.is(Symbol::Form::test)
             ? symbol.at()
             : tabled(of_kind(symbol, [](const Value& option) { return option.is(Kind::test); }), &Value::word);
}

std::vector<Symbol> SymbolWriter::as_parts(const Symbol& symbol) {
  if (symbol.is(Symbol::Form::tuple)) {
    return symbol.parts;
  }
  const Symbol tuples = of_kind(symbol, [](const Value& option) { return option.is(Kind::tuple); });
  std::vector<Symbol> parts(tuples.options().front().items().size());
  for (std::size_t index = 0; index < std::max<std::size_t>(parts.size(), 1); ++index) {
    std::vector<Value> options;
    for (const Value& option : tuples.options()) {
      if (option.items().size() != parts.size()) {
        throw CannotCompile();
      }
      options.push_back(parts.empty() ? Value() : option.items()[index]);
    }
    if (!parts.empty()) {
      parts[index] = choice_symbol(tuples.registers.empty() ? 0 : tuples.at(), std::move(options));
    }
  }
  return parts;
}

Symbol SymbolWriter::as_set(const Symbol& symbol) {
  if (symbol.is(Symbol::Form::set)) {
    return symbol;
  }
  const Symbol sets = of_kind(symbol, [](const Value& option) { return option.is(Kind::set); });
  std::vector<Value> all;
  for (const Value& option : sets.options()) {
    if (all.size() + option.items().size() > 64 * kLongestTable) {
      throw CannotCompile();
    }
    all.insert(all.end(), option.items().begin(), option.items().end());
  }
  const Members members = preferred(members_of(std::move(all)));
  return set_symbol(members, bits_of(sets, members, false));
}

Symbol SymbolWriter::as_choice(const Symbol& symbol, std::size_t most) {
  if (!symbol.options().empty()) {
    return symbol.options().size() <= most ? symbol : throw CannotCompile();
  }
  if (!symbol.is(Symbol::Form::tuple)) {
    std::optional<std::vector<Value>> options = shape_for(symbol).values(most);
    if (!options || options->size() > most) {
      throw CannotCompile();
    }
    return choice_symbol(compute(Code::wrapping_add, symbol.at(), constant(-symbol.low)), std::move(*options));
  }
  // Parts that are choices by one register add nothing to the count.
  std::vector<Symbol> parts;
  std::map<Register, std::size_t> strides;
  std::size_t count = 1;
  Register index = constant(0);
  for (const Symbol& part : symbol.parts) {
    const auto is_same = [&](const Symbol& other) {
      return part.is(Symbol::Form::number) && other.is(part.form) && other.at() == part.at() && other.low == part.low &&
             other.high == part.high;
    };
    const auto earlier = static_cast<std::size_t>(std::ranges::find_if(symbol.parts, is_same) - symbol.parts.begin());
    Symbol choice =
        earlier < parts.size() ? parts[earlier] : as_choice(part, part.options().empty() ? most / count : most);
    if (choice.is(Symbol::Form::choice) && strides.emplace(choice.at(), count).second) {
      const Register step =
          count == 1 ? choice.at() : compute(Code::multiply, choice.at(), constant(static_cast<Word>(count)));
      index = compute(Code::wrapping_add, index, step);
      if (count *= choice.members->size(); count > most) {
        throw CannotCompile();
      }
    }
    parts.push_back(std::move(choice));
  }
  std::vector<Value> options;
  for (std::size_t at = 0; at < count; ++at) {
    std::vector<Value> items;
    items.reserve(parts.size());
    for (const Symbol& part : parts) {
      items.push_back(part.is(Symbol::Form::choice) ? (*part.members)[at / strides[part.at()] % part.members->size()]
                                                    : part.value);
    }
    options.push_back(Value::tuple(std::move(items)));
  }
  return choice_symbol(index, std::move(options));
}

std::vector<Register> SymbolWriter::gathered_bits(std::span<const Register> words, std::span<const Word> sources) {
  std::vector<Register> result(words_for(sources.size()), constant(0));
  for (std::size_t word = 0; word < result.size(); ++word) {
    // The bits that come from one word, and move by one distance, go together.
    std::map<std::pair<Word, Word>, Word> masks;
    for (std::size_t bit = 64 * word; bit < std::min(sources.size(), 64 * word + 64); ++bit) {
      if (sources[bit] >= 0) {
        masks[{sources[bit] / 64, sources[bit] % 64 - static_cast<Word>(bit % 64)}] |= bit_at(static_cast<Word>(bit));
      }
    }
    for (const auto& [origin, mask] : masks) {
      const auto [source, distance] = origin;
      const Register moved = compute(distance < 0 ? Code::shift_left : Code::shift_right,
                                     words[static_cast<std::size_t>(source)], constant(std::abs(distance)));
      result[word] = compute(Code::bit_or, result[word], compute(Code::bit_and, moved, constant(mask)));
    }
  }
  return result;
}

std::vector<Register> SymbolWriter::bits_of(const Symbol& set, const Members& members, bool must_fit) {
  const auto is_known = [&](const Value& item) { return index_among(members, item) >= 0; };
  if (!set.is(Symbol::Form::set)) {
    const Symbol sets = of_kind(set, [&](const Value& option) {
      return option.is(Kind::set) && (!must_fit || std::ranges::all_of(option.items(), is_known));
    });
    std::vector<Register> words(words_for(members->size()));
    for (std::size_t word = 0; word < words.size(); ++word) {
      words[word] = tabled(sets, [&](const Value& option) {
        Word bits = 0;
        for (const Value& item : option.items()) {
          const Word place = index_among(members, item);
          bits |= place >= 0 && place / 64 == static_cast<Word>(word) ? bit_at(place) : 0;
        }
        return bits;
      });
    }
    return words;
  }
  if (set.members == members || *set.members == *members) {
    return set.registers;
  }
  std::vector<Word> strangers(set.registers.size());
  for (std::size_t bit = 0; must_fit && bit < set.members->size(); ++bit) {
    strangers[bit / 64] |= is_known((*set.members)[bit]) ? 0 : bit_at(static_cast<Word>(bit));
  }
  for (std::size_t word = 0; word < strangers.size(); ++word) {
    if (strangers[word] != 0) {
      jump(Code::if_shared_bit, set.registers[word], constant(strangers[word]), kGiveUp);
    }
  }
  std::vector<Word> sources(members->size());
  std::ranges::transform(*members, sources.begin(), [&](const Value& item) { return index_among(set.members, item); });
  return gathered_bits(set.registers, sources);
}

Register SymbolWriter::index_in(const Symbol& symbol, const Members& members) {
  const auto index_of = [&](const Value& option) { return index_among(members, option); };
  if (!symbol.options().empty()) {
    return tabled(symbol, index_of);
  }
  // A number outside the range of the members' own needs no entry in the table.
  const Label absent = label();
  const Register index = fresh();
  copy(constant(-1), index);
  const auto clipped = [&](Symbol part, const std::function<Value(const Value&)>& part_of) {
    if (part.is(Symbol::Form::number)) {
      Word low = part.high;
      Word high = part.low;
      for (const Value& member : *members) {
        const Value number = part_of(member);
        low = number.is_word() ? std::clamp(number.word(), part.low, low) : low;
        high = number.is_word() ? std::clamp(number.word(), high, part.high) : high;
      }
      high = std::max(low, high);
      if (part.low < low) {
        jump(Code::if_less, part.at(), constant(low), absent);
      }
      if (part.high > high) {
        jump(Code::if_less, constant(high), part.at(), absent);
      }
      return number_symbol(part.at(), low, high);
    }
    return part;
  };
  Symbol near = clipped(symbol, [](const Value& member) { return member; });
  for (std::size_t at = 0; at < near.parts.size(); ++at) {
    near.parts[at] = clipped(near.parts[at], [&](const Value& member) {
      return member.is(Kind::tuple) && at < member.items().size() ? member.items()[at] : Value();
    });
  }
  copy(tabled(as_choice(near), index_of), index);
  place(absent);
  return index;
}

Symbol SymbolWriter::bounded(const Symbol& number, Word low, Word high) {
  if (number.high < low || number.low > high) {
    throw CannotCompile();
  }
  if (number.low < low) {
    jump(Code::if_less, number.at(), constant(low), kGiveUp);
  }
  if (number.high > high) {
    jump(Code::if_less, constant(high), number.at(), kGiveUp);
  }
  return number_symbol(number.at(), std::max(low, number.low), std::min(high, number.high));
}

Shape SymbolWriter::shape_for(const Symbol& symbol) const {
  Shape shape;
  switch (symbol.form) {
    case Symbol::Form::number: return {Shape::Form::number, symbol.low, symbol.high};
    case Symbol::Form::test: return {Shape::Form::test, 0, 1};
    case Symbol::Form::set: return {.form = Shape::Form::set, .members = symbol.members};
    case Symbol::Form::opaque: return shape;
    case Symbol::Form::tuple:
      shape.form = Shape::Form::tuple;
      std::ranges::for_each(symbol.parts, [&](const Symbol& part) { shape.parts.push_back(shape_for(part)); });
      return shape;
    default:
      shape = shape_of(symbol.options().front());
      std::ranges::for_each(symbol.options(), [&](const Value& option) { shape = joined(shape, shape_of(option)); });
      return shape.has_any() ? Shape{.form = Shape::Form::choice,
                                     .members = members_of({symbol.options().begin(), symbol.options().end()})}
                             : shape;
  }
}

void SymbolWriter::add_fields(const Symbol& symbol, const Shape& shape, std::vector<Register>& fields) {
  switch (shape.form) {
    case Shape::Form::number: fields.push_back(bounded(as_number(symbol), shape.low, shape.high).at()); break;
    case Shape::Form::test: fields.push_back(as_test(symbol)); break;
    case Shape::Form::set: std::ranges::copy(bits_of(symbol, shape.members, true), std::back_inserter(fields)); break;
    case Shape::Form::any:
      fields.push_back(symbol.is(Symbol::Form::opaque) ? symbol.at() : throw CannotCompile());
      break;
    case Shape::Form::choice:
      fields.push_back(index_in(symbol, shape.members));
      jump(Code::if_less, fields.back(), constant(0), kGiveUp);
      break;
    default: {
      const std::vector<Symbol> parts = as_parts(symbol);
      if (parts.size() != shape.parts.size()) {
        throw CannotCompile();
      }
      for (std::size_t index = 0; index < parts.size(); ++index) {
        add_fields(parts[index], shape.parts[index], fields);
      }
    }
  }
}

Symbol SymbolWriter::symbol_in(const Shape& shape, Register& next) {
  Symbol symbol{.low = shape.low, .high = shape.high, .members = shape.members};
  switch (shape.form) {
    case Shape::Form::number: symbol.form = Symbol::Form::number; break;
    case Shape::Form::test: symbol = {.form = Symbol::Form::test, .high = 1}; break;
    case Shape::Form::set: symbol.form = Symbol::Form::set; break;
    case Shape::Form::any: symbol.form = Symbol::Form::opaque; break;
    case Shape::Form::choice: return choice_symbol(next++, *shape.members);
    default:
      std::ranges::for_each(shape.parts, [&](const Shape& part) { symbol.parts.push_back(symbol_in(part, next)); });
      return tuple_symbol(std::move(symbol.parts));
  }
  for (std::size_t field = 0; field < shape.fields(); ++field) {
    symbol.registers.push_back(next++);
  }
  return symbol;
}

}  // namespace jugada::rules
