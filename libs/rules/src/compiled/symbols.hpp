#pragma once

/// While a rule is compiled, a *symbol* stands for each value: it says what is known of it, and where the rest will be.

#include <cstdint>
#include <memory>
#include <span>
#include <vector>

#include "compiled/assembler.hpp"

namespace jugada::rules {

struct Symbol {
  /// A choice is one of some constants, which may repeat, by the index in its register. An expression in one choice is
  /// so just another list of constants, and costs one look at a table at most.
  enum class Form : std::uint8_t { constant, number, test, tuple, set, choice, opaque };

  Form form = Form::constant;
  Value value;
  std::vector<Register> registers;  // A set has one for each 64 members, and a tuple none.
  Word low = 0;
  Word high = 0;
  std::vector<Symbol> parts;
  Members members;

  bool is(Form other) const { return form == other; }
  Register at() const { return registers.front(); }
  /// Returns the values of a constant or a choice, and none for the rest.
  std::span<const Value> options() const;
};

inline Symbol constant_symbol(Value value) { return {.value = std::move(value)}; }
inline Symbol number_symbol(Register at, Word low, Word high) { return {Symbol::Form::number, {}, {at}, low, high}; }
inline Symbol set_symbol(Members members, std::vector<Register> words) {
  return {.form = Symbol::Form::set, .registers = std::move(words), .members = std::move(members)};
}
Symbol choice_symbol(Register index, std::vector<Value> options);
Symbol tuple_symbol(std::vector<Symbol> parts);

/// Writes the code that turns one form of symbol into another. Each function may throw `CannotCompile`.
class SymbolWriter : public Assembler {
 public:
  /// The most entries that a table of results may have.
  static constexpr std::size_t kLongestTable = 1 << 13;

  explicit SymbolWriter(const Packing& packing);

  /// These make the code give up where a choice is of another kind.
  Symbol as_number(const Symbol& symbol);
  Register as_test(const Symbol& symbol);
  std::vector<Symbol> as_parts(const Symbol& symbol);
  Symbol as_set(const Symbol& symbol);
  /// Lists all that the symbol may be.
  Symbol as_choice(const Symbol& symbol, std::size_t most = kLongestTable);
  /// Returns the kind that it has; for a choice, that of its last option.
  static Kind kind_of(const Symbol& symbol);

  /// Returns the set's bits for other members. With `must_fit`, the code gives up if an item is not among those.
  std::vector<Register> bits_of(const Symbol& set, const Members& members, bool must_fit);
  /// Bit i of the result is bit `sources[i]` of `words`, or 0 where that is -1.
  std::vector<Register> gathered_bits(std::span<const Register> words, std::span<const Word> sources);
  /// Returns the members of one of the position's sets if they include these, which spares moving bits later.
  Members preferred(const Members& members) const;
  /// Returns the register of the symbol's index among the members, which is -1 if it is none of them.
  Register index_in(const Symbol& symbol, const Members& members);
  /// Makes the code give up on the options that `is_allowed` refuses, and returns a choice that has only the others.
  Symbol narrowed(const Symbol& choice, const std::function<bool(std::size_t)>& is_allowed);
  /// Makes the code give up unless the number is in the range, and returns it with that range.
  Symbol bounded(const Symbol& number, Word low, Word high);

  Shape shape_for(const Symbol& symbol) const;
  /// Appends the symbol's fields. The code gives up where it does not fit the shape.
  void add_fields(const Symbol& symbol, const Shape& shape, std::vector<Register>& fields);
  /// Returns the symbol of the fields from `next` on, which moves past them.
  static Symbol symbol_in(const Shape& shape, Register& next);

 private:
  /// Returns the register of `entry(option)` for a constant or a choice.
  Register tabled(const Symbol& symbol, const std::function<Word(const Value&)>& entry);
  Symbol of_kind(const Symbol& symbol, const std::function<bool(const Value&)>& is_allowed);
  void note_sets(const Shape& shape);

  std::vector<Members> position_sets_;
};

}  // namespace jugada::rules
