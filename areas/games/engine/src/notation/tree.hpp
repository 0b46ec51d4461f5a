#pragma once

/// Defines a rule or a family whose positions are heaps: a few natural numbers, on which tables and theorems work.

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "jugada/core/budget.hpp"
#include "jugada/core/error.hpp"
#include "jugada/core/int.hpp"
#include "jugada/core/message.hpp"
#include "jugada/rules/rule.hpp"

namespace jugada::games {

// clang-format off
/// The operations of the tree, and then those that only the bytecode has.
enum class Op : std::uint8_t {
  // These are numbers.
  constant, variable,
  add, subtract, multiply, divide, modulo, power, minimum, maximum, gcd, absolute, root,
  // These are tests. The second operand of `is_power` is the base.
  equal, less, divides, is_digit_of,
  is_even, is_odd, is_prime, is_square, is_cube, is_fibonacci, is_power,
  negation, all, any,
  // These are sets. The operands of `ranges` are the two ends of each.
  ranges, divisors, digits,
  // These control the run.
  stop, overflow, clear, skip_empty, keep, drop_repeats, next, peek, yield, sweep,
};
// clang-format on

constexpr bool is_test(Op op) { return op >= Op::equal && op <= Op::any; }
constexpr bool is_kind(Op op) { return op >= Op::is_even && op <= Op::is_power; }

using NodeId = std::uint32_t;

struct Node {
  Op op = Op::constant;
  std::vector<NodeId> operands;
  SourceRange range;
  Int value;                 // A constant has one.
  std::size_t variable = 0;  // The heap's come first, then those of the clause's loops, in order.
  std::size_t depth = 1;
  std::uint64_t size = 1;  // A walk from here visits so many nodes, counting a shared operand each time.
};

/// Represents one `move` of the notation.
struct Clause {
  std::vector<std::vector<NodeId>> heaps;
  std::vector<NodeId> steps;  // A set opens a loop over the next variable, and a test filters.
  std::size_t variables = 0;  // The heap and the loops have so many.
};

struct Tree {
  std::string text;
  std::vector<Node> nodes;
  std::size_t width = 0;         // The heap has so many variables. A family has none.
  std::vector<NodeId> defaults;  // They belong to the last of those variables.
  std::vector<Clause> clauses;
  std::shared_ptr<const rules::Rule> rule;  // It was read in this rule.
  std::vector<rules::Move> moves;           // A family was read as these.
  std::optional<rules::Expression> sum;     // A weight was read as this.

  const Node& operator[](NodeId id) const { return nodes[id]; }
  NodeId add(Node node);
  NodeId add(Op op, std::vector<NodeId> operands, SourceRange range = {});
  NodeId add_constant(const Int& value, SourceRange range = {});
};

bool mentions(const Tree& tree, NodeId id, std::size_t variable);

/// Returns a bound on the degree of a sum as a polynomial in one variable, if it is written as one.
std::optional<std::size_t> degree(const Tree& tree, NodeId id, std::size_t variable);

/// Returns a sum's value, with no limit of 63 bits. Throws `InputError` where it has none. Even with no budget its work
/// is bounded, by the digits of all the numbers on the way.
Int evaluate(const Tree& tree, NodeId id, std::span<const Int> variables, Budget* budget = nullptr);

/// Returns why a division, a power or a root has no value.
Message undefined(const Tree& tree, NodeId id);

}  // namespace jugada::games
