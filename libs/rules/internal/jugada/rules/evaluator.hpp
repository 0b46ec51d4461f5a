#pragma once

/// Runs a rule by its definition, as a walk of its tree over exact values. It is the twin of the compiled rule, and
/// takes over wherever that gives up.

#include <cstddef>
#include <cstdint>
#include <functional>
#include <limits>
#include <memory>
#include <span>
#include <vector>

#include "jugada/rules/rule.hpp"

namespace jugada::rules {

/// What one move makes of a position.
struct Result {
  std::vector<Value> heaps;  // Only a game's move may give more than one, or none.
  Value weight;
  Value cost;
  const Move* move = nullptr;
};

/// An evaluator with a bound on its steps has reached it.
struct OutOfSteps : std::exception {};

class GraphCache;

/// Its functions throw `RuleError`, which names the position if there is one, and `LimitReached`.
class Evaluator {
 public:
  /// A visitor returns whether it wants more.
  using Visitor = std::function<bool(Result&)>;

  /// The rule must outlive it.
  Evaluator(const Rule& rule, Budget& budget);
  ~Evaluator();

  /// Visits the moves in the order of the rule, repeats included. Returns false if the visitor had enough.
  bool each_move(const Value& position, int player, const Visitor& visit);
  std::vector<Result> moves(const Value& position, int player);
  /// Visits the starts or the members of a family, with the head's defaults filled in.
  bool each_start(std::span<const Move> starts, const Visitor& visit);
  /// Fills in the defaults of a typed position, reduces it and checks it. Throws an `InputError` with no place.
  Value completed(const Value& typed);
  bool has_negative(const Value& position) const;

  Value value_at(const Expression& expression, const Value& position, bool is_stuck = false);
  bool holds_at(const Expression& test, const Value& position, bool is_stuck = false);

  /// These three work with the variables as they stand.
  Value value(const Expression& expression);
  bool holds(const Expression& test);
  /// Calls `visit` for each way through the clauses, and returns false as soon as that does.
  bool each_way(std::span<const Clause> clauses, const std::function<bool()>& visit);

  /// Reduces each number by the rule's modulus. Requires one.
  Value reduced(const Value& value) const;
  /// Returns nothing if the work meets bad input, a limit on size or the bound on its steps.
  static std::optional<Value> try_out(const std::function<Value()>& work);

  Value& operator[](Slot slot);
  void bind(const Clause& clause, const Value& given);
  /// Requires an operation that takes the values of its operands. Throws an `InputError` with no place.
  Value operate(Op op, std::span<const Value> operands);

  std::uint64_t steps_left = std::numeric_limits<std::uint64_t>::max();

 private:
  void step();
  void stand_at(const Value& position);
  bool each_item(const Expression& collection, const std::function<bool(const Value&)>& visit);
  Value gathered(const Expression& expression);
  Value operated(const Expression& expression);
  bool is_member(const Value& item, const Expression& collection);
  Value checked_position(Value position) const;
  bool each_result(const Move& move, bool is_start, const Visitor& visit);

  const Rule& rule_;
  Budget& budget_;
  std::vector<Value> slots_;
  std::unique_ptr<GraphCache> graphs_;
};

}  // namespace jugada::rules
