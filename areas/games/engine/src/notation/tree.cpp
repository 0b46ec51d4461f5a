#include "notation/tree.hpp"

#include <algorithm>
#include <utility>

#include "jugada/core/digit_tally.hpp"
#include "jugada/core/error.hpp"
#include "jugada/core/number.hpp"
#include "jugada/core/text.hpp"
#include "jugada/messages/games.hpp"

namespace jugada::games {
namespace {

namespace say = messages::games;

Int operate(const Tree& tree, NodeId id, const Int& a, const Int& b) {
  const auto require = [&](bool is_defined) {
    if (!is_defined) {
      throw InputError(undefined(tree, id));
    }
  };
  switch (tree[id].op) {
    case Op::add: return a + b;
    case Op::subtract: return a - b;
    case Op::multiply: {
      const Rational product(a * b);
      check_digits(product);
      return product.get_num();
    }
    case Op::divide: require(b != 0); return floor_div(a, b);
    case Op::modulo: require(b != 0); return floor_mod(a, b);
    case Op::power: require(b >= 0); return jugada::checked_power(a, b).get_num();
    case Op::minimum: return std::min(a, b);
    case Op::maximum: return std::max(a, b);
    case Op::gcd: return gcd(a, b);
    case Op::absolute: return abs(a);
    default: require(a >= 0); return sqrt(a);
  }
}

Int value_of(const Tree& tree, NodeId id, std::span<const Int> variables, DigitTally& digits, Budget* budget) {
  const Node& node = tree[id];
  if (node.operands.empty()) {
    return node.op == Op::constant ? node.value : variables[node.variable];
  }
  const Int a = value_of(tree, node.operands[0], variables, digits, budget);
  const Int b = node.operands.size() > 1 ? value_of(tree, node.operands[1], variables, digits, budget) : Int();
  Int value = operate(tree, id, a, b);
  digits.add(value);
  if (budget != nullptr) {
    budget->spend(4 + (bit_length(a) + bit_length(value)) / 16);
  }
  return value;
}

}  // namespace

NodeId Tree::add(Node node) {
  for (const NodeId operand : node.operands) {
    node.depth = std::max(node.depth, nodes[operand].depth + 1);
    node.size += nodes[operand].size;
  }
  nodes.push_back(std::move(node));
  return static_cast<NodeId>(nodes.size() - 1);
}

NodeId Tree::add(Op op, std::vector<NodeId> operands, SourceRange range) {
  return add({.op = op, .operands = std::move(operands), .range = range});
}

NodeId Tree::add_constant(const Int& value, SourceRange range) { return add({.range = range, .value = value}); }

bool mentions(const Tree& tree, NodeId id, std::size_t variable) {
  const Node& node = tree[id];
  return (node.op == Op::variable && node.variable == variable) ||
         std::ranges::any_of(node.operands, [&](NodeId operand) { return mentions(tree, operand, variable); });
}

std::optional<std::size_t> degree(const Tree& tree, NodeId id, std::size_t variable) {
  constexpr unsigned kHighest = 100;
  const Node& node = tree[id];
  if (node.op == Op::variable) {
    return node.variable == variable ? 1 : 0;
  }
  std::size_t largest = 0;
  std::size_t total = 0;
  for (const NodeId operand : node.operands) {
    const std::optional<std::size_t> part = degree(tree, operand, variable);
    if (!part) {
      return std::nullopt;
    }
    largest = std::max(largest, *part);
    total += *part;
  }
  if (largest == 0 || node.op == Op::add || node.op == Op::subtract) {
    return largest;
  }
  if (node.op == Op::power) {
    const Node& exponent = tree[node.operands[1]];
    if (exponent.op != Op::constant || exponent.value < 2 || exponent.value > kHighest) {
      return std::nullopt;
    }
    total *= exponent.value.get_ui();
  } else if (node.op != Op::multiply) {
    return std::nullopt;
  }
  return total <= kHighest ? std::optional(total) : std::nullopt;
}

Int evaluate(const Tree& tree, NodeId id, std::span<const Int> variables, Budget* budget) {
  DigitTally digits(DigitTally::kMostInAText);
  return value_of(tree, id, variables, digits, budget);
}

Message undefined(const Tree& tree, NodeId id) {
  const Node& node = tree[id];
  const std::string text = shortened(node.range.in(tree.text));
  if (node.op == Op::power) {
    return say::negative_exponent(text);
  }
  return node.op == Op::root ? say::negative_root(text) : say::division_by_zero(text);
}

}  // namespace jugada::games
