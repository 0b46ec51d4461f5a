#pragma once

/// Defines a rule or a family as it was written, with its names resolved.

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
  std::vector<NodeId> steps;       // A set opens a loop over the next variable, and a test filters.
  std::vector<std::string> names;  // They name all its variables.
};

struct Tree {
  std::string text;
  std::vector<Node> nodes;
  std::size_t width = 0;         // The heap has so many variables. A family has none.
  std::vector<NodeId> defaults;  // They belong to the last of those variables.
  std::vector<Clause> clauses;

  const Node& operator[](NodeId id) const { return nodes[id]; }
  NodeId add(Node node);
  NodeId add(Op op, std::vector<NodeId> operands, SourceRange range = {});
  NodeId add_constant(const Int& value, SourceRange range = {});
};

/// These three place an `InputError` in `text`.
Tree parse_rule(std::string_view text);
/// Reads one clause, whose heaps each have from `least` to `most` numbers.
Tree parse_family_clause(std::string_view text, std::size_t least, std::size_t most);
/// Reads a sum over the given names. Its root is the last node.
Tree parse_sum(std::string_view text, const std::vector<std::string>& names);

/// Returns a rule or a family, written again in one line. Each division shows that it rounds down.
std::string clauses_text(const Tree& tree, Language language);
std::string sum_text(const Tree& tree, NodeId id, Language language);

bool mentions(const Tree& tree, NodeId id, std::size_t variable);

/// Returns a bound on the degree of a sum as a polynomial in one variable, if it is written as one.
std::optional<std::size_t> degree(const Tree& tree, NodeId id, std::size_t variable);

/// Returns a sum's value, with no limit of 63 bits. Throws `InputError` where it has none. Even with no budget its work
/// is bounded, by the digits of all the numbers on the way.
Int evaluate(const Tree& tree, NodeId id, std::span<const Int> variables, Budget* budget = nullptr);

/// Returns why a division, a power or a root has no value.
Message undefined(const Tree& tree, NodeId id);

}  // namespace jugada::games
