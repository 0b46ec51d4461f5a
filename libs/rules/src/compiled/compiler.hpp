#pragma once

/// Compiles a rule for the positions of one shape, by running it on symbols. What is constant is worked out, short
/// constant loops are unrolled, sets become bits, and what depends on few values becomes a table that the evaluator
/// fills. Whatever is left makes the code give up.

#include <cstdint>
#include <functional>
#include <map>
#include <optional>
#include <span>
#include <vector>

#include "compiled/symbols.hpp"
#include "jugada/rules/evaluator.hpp"

namespace jugada::rules {

class Compiler {
 public:
  Compiler(const Rule& rule, const Packing& packing, Budget& budget);

  /// With `only_counts`, the program's answer is about how many moves there are, and it gives none.
  Program moves(int player, bool only_counts) &&;
  /// The program's answer is the truth of the test.
  Program test(const Expression& test, bool is_stuck) &&;

 private:
  using Form = Symbol::Form;
  using Body = std::function<void()>;
  using ItemBody = std::function<void(const Symbol&)>;
  using Bits = std::vector<Register>;

  // compiler.cpp has moves, tables and control.
  void add_move(const Move& move, std::size_t index, Label skip);
  Symbol reduced(const Symbol& symbol);
  void put_out(const Symbol& position);
  Symbol symbol(const Expression& expression);
  Symbol composed(const Expression& expression);
  Symbol conditional(const Expression& expression);
  /// Returns the symbol of a function of some symbols, as a table of its results.
  Symbol tabulated(std::vector<Symbol> inputs, const std::function<Value(std::span<const Value>)>& function);
  Symbol tabulated(const Expression& expression);
  std::vector<Symbol> inputs_of(const Expression& expression) const;
  static bool are_one_choice(std::span<const Symbol> symbols);
  /// Jumps if the test's truth is `when`. Returns that truth instead if it is known now.
  std::optional<bool> branch(const Expression& test, bool when, Label to);
  std::optional<bool> branch_on_parts(const Expression& test, bool when, Label to);
  Symbol truth_of(const std::function<std::optional<bool>(Label if_false)>& write);
  /// Runs `write`; if that throws `CannotCompile`, takes its code back and returns false.
  bool attempt(const Body& write);

  // operators.cpp has the operations on symbols.
  Symbol operated(Op op, const std::vector<Symbol>& operands);
  Symbol operated_in_registers(Op op, const std::vector<Symbol>& operands);
  Symbol arithmetic(Op op, const Symbol& first, const Symbol& second);
  Symbol on_numbers(Op op, const Symbol& a, const Symbol& b);
  Symbol item(const Symbol& tuple, const Symbol& place);
  Symbol replaced(std::span<const Symbol> operands);
  void compare(Op op, const Symbol& a, const Symbol& b, bool when, Label to);
  void unless_equal(const Symbol& a, const Symbol& b, Label to);
  void unless_member(const Symbol& item, const Symbol& collection, Label to);
  Symbol size_of(const Bits& bits, std::size_t most);

  // loops.cpp has clauses and comprehensions.
  void each_way(std::span<const Clause> clauses, const Body& body);
  void each_of_loop(std::span<const Clause> clauses, const Body& body);
  void each_item(const Expression& collection, const ItemBody& body);
  void each_of(const Symbol& collection, const ItemBody& body);
  void each_number(const Symbol& first, const Symbol& last, const ItemBody& body);
  void each_bit(const Symbol& set, const ItemBody& body);
  void bind(const Clause& clause, const Symbol& given);
  /// Returns the bits of the members for which the test holds, if it can be made on them all at once.
  std::optional<Bits> sieved(const Expression& test, const Clause& loop, const Members& members);
  /// Returns the loop's set less what the filters after it refuse, and takes those filters off `clauses`.
  Symbol sieved_set(Symbol set, std::span<const Clause>& clauses);
  std::optional<Symbol> counted_at_once(std::span<const Clause> clauses);
  Symbol gathered(const Expression& expression);
  Symbol gathered_set(const std::function<void(const ItemBody&)>& each);

  const Rule& rule_;
  const Packing& packing_;
  Budget& budget_;
  Evaluator evaluator_;
  SymbolWriter out_;
  std::map<Slot, Symbol> variables_;
  Register first_field_ = 0;
  std::size_t copies_ = 1;           // The enclosing loops were unrolled into so many copies.
  std::size_t forks_ = 0;            // So many of the enclosing loops and filters are decided only at run time.
  bool is_listing_ = false;          // The items of a tuple are being listed, so each way has to be known now.
  std::optional<Register> counter_;  // It is there while moves are only counted.
  std::span<const Clause> counted_;  // They are the clauses of the move that is being counted.
};

}  // namespace jugada::rules
