#pragma once

/// What each operation of the language means, on exact values. A failure is an `InputError` with no place.

#include <span>
#include <utility>
#include <vector>

#include "graphs.hpp"
#include "jugada/rules/rule.hpp"

namespace jugada::rules {

/// Collects items within a budget, and refuses too many before they are all made.
class Gatherer {
 public:
  explicit Gatherer(Budget& budget) : budget_(budget), memory_(budget) {}

  void add(Value item);
  /// Throws `LimitReached` if there would be so many.
  static void expect(const Int& items);
  Value take(Kind kind) { return Value::collection(kind, std::move(items_)); }

 private:
  Budget& budget_;
  Reservation memory_;
  std::vector<Value> items_;
};

/// Requires an operation that `gathers`. It takes the items one by one.
class Reducer {
 public:
  Reducer(Op op, Budget& budget) : op_(op), budget_(budget), items_(budget) {}

  /// Returns whether a further item could change the result.
  bool add(Value item);
  Value take();

 private:
  Op op_;
  Budget& budget_;
  Gatherer items_;
  std::optional<Value> so_far_;
};

/// Remembers the graphs that were asked about last, which are mostly a rule's constants.
class GraphCache {
 public:
  const Adjacency& of(const Value& graph, Budget& budget);

 private:
  std::vector<std::pair<Value, Adjacency>> known_;
};

/// Requires an operation that takes the values of its operands.
Value apply(Op op, std::span<const Value> operands, GraphCache& graphs, Budget& budget);
/// Requires `add` to `whole_power`.
Value arithmetic(Op op, const Value& a, const Value& b, Budget& budget);
/// Requires `item` to `permutations`.
Value apply_to_collection(Op op, std::span<const Value> operands, Budget& budget);

/// These return their argument if it is of the kind needed.
bool as_truth(const Value& value);
const Value& as_number(const Value& value);
Int as_integer(const Value& value);
const std::vector<Value>& as_items(const Value& value);

/// Reduces every number in the value.
Value reduced(const Value& value, const Value& modulus, Budget& budget);

}  // namespace jugada::rules
