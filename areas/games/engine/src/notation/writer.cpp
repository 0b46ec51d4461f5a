#include <algorithm>
#include <array>
#include <cstdint>

#include "jugada/core/text.hpp"
#include "jugada/messages/games.hpp"
#include "notation/tree.hpp"

namespace jugada::games {
namespace {

namespace say = messages::games;

class RuleWriter {
 public:
  RuleWriter(const Tree& tree, Language language) : tree_(tree), language_(language) {}

  std::string clauses() const {
    std::vector<std::string> moves(tree_.clauses.size());
    std::ranges::transform(tree_.clauses, moves.begin(), [this](const Clause& clause) { return move(clause); });
    return (tree_.width == 0 ? "" : head() + " → ") + join(moves, "; ");
  }

  std::string number(NodeId id) const {
    const Node& node = tree_[id];
    const auto infix = [&](Strength left, std::string_view sign, Strength right) {
      return at_least(left, node.operands[0]).append(sign).append(at_least(right, node.operands[1]));
    };
    switch (node.op) {
      case Op::constant: return node.value.get_str();
      case Op::variable: return std::string(node.range.in(tree_.text));
      case Op::add: return infix(Strength::sum, " + ", Strength::product);
      case Op::subtract:
        return is_opposite(node) ? "−" + at_least(Strength::product, node.operands[1])
                                 : infix(Strength::sum, " − ", Strength::product);
      case Op::multiply: return infix(Strength::product, "·", Strength::power);
      case Op::divide: return "⌊" + infix(Strength::product, "/", Strength::power) + "⌋";
      case Op::modulo: return "(" + infix(Strength::product, " mod ", Strength::power) + ")";
      case Op::power: return infix(Strength::atom, "^", Strength::atom);
      case Op::minimum: return "min(" + list(node.operands) + ")";
      case Op::maximum: return "max(" + list(node.operands) + ")";
      case Op::gcd: return words(say::gcd_of(list(node.operands)));
      case Op::absolute: return "abs(" + list(node.operands) + ")";
      default: return "isqrt(" + list(node.operands) + ")";
    }
  }

 private:
  /// Says how firmly a number holds together.
  enum class Strength : std::uint8_t { sum, product, power, atom };

  std::string words(const Message& message) const { return to_text(message, language_); }

  /// The 0 of `-a` has no place in the text.
  bool is_opposite(const Node& node) const { return tree_[node.operands[0]].range == SourceRange(); }

  std::string at_least(Strength least, NodeId id) const {
    const Op op = tree_[id].op;
    const Strength strength = op == Op::add || op == Op::subtract ? Strength::sum
                              : op == Op::multiply                ? Strength::product
                              : op == Op::power                   ? Strength::power
                                                                  : Strength::atom;
    return strength >= least ? number(id) : "(" + number(id) + ")";
  }

  std::string list(const std::vector<NodeId>& numbers) const {
    std::vector<std::string> parts(numbers.size());
    std::ranges::transform(numbers, parts.begin(), [this](NodeId id) { return number(id); });
    return join(parts, ", ");
  }

  std::string comparison(const Node& node, bool is_negated) const {
    const std::string left = number(node.operands[0]);
    const std::string right = number(node.operands[1]);
    if (node.op == Op::equal) {
      return left + (is_negated ? " ≠ " : " = ") + right;
    }
    // The tree has only `<`, so the places in the text tell which side came first.
    if (tree_[node.operands[0]].range.begin <= tree_[node.operands[1]].range.begin) {
      return left + (is_negated ? " ≥ " : " < ") + right;
    }
    return right + (is_negated ? " ≤ " : " > ") + left;
  }

  std::string test(NodeId id, bool is_operand) const {
    constexpr std::array kKindWords = {say::is_even,   say::is_odd,  say::is_prime,
                                       say::is_square, say::is_cube, say::is_fibonacci};
    const Node& node = tree_[id];
    const std::vector<NodeId>& operands = node.operands;
    switch (node.op) {
      case Op::equal:
      case Op::less: return comparison(node, false);
      case Op::divides: return number(operands[0]) + " | " + number(operands[1]);
      case Op::is_digit_of: return words(say::member_of(number(operands[0]), say::digits_of(number(operands[1]))));
      case Op::is_power: return words(say::is_power_of(number(operands[0]), number(operands[1])));
      case Op::negation:
        return tree_[operands[0]].op == Op::equal || tree_[operands[0]].op == Op::less
                   ? comparison(tree_[operands[0]], true)
                   : words(say::word_not()) + " (" + test(operands[0], false) + ")";
      case Op::all:
      case Op::any: {
        std::vector<std::string> parts(operands.size());
        std::ranges::transform(operands, parts.begin(),
                               [&](NodeId part) { return test(part, is_operand || operands.size() > 1); });
        const std::string text = join(parts, " " + words(node.op == Op::all ? say::word_and() : say::word_or()) + " ");
        return is_operand && parts.size() > 1 ? "(" + text + ")" : text;
      }
      default:
        return words(kKindWords.at(static_cast<std::size_t>(node.op) -
                                   static_cast<std::size_t>(Op::is_even))(number(operands[0])));
    }
  }

  std::string set(const Node& node) const {
    if (node.op != Op::ranges) {
      return words((node.op == Op::divisors ? say::divisors_of : say::digits_of)(number(node.operands[0])));
    }
    std::vector<std::string> parts;
    for (std::size_t end = 0; end < node.operands.size(); end += 2) {
      const NodeId low = node.operands[end];
      const NodeId high = node.operands[end + 1];
      parts.push_back(low == high ? number(low)
                                  : at_least(Strength::product, low) + ".." + at_least(Strength::product, high));
    }
    return parts.size() == 1 && node.operands[0] != node.operands[1] ? parts.front() : "{" + join(parts, ", ") + "}";
  }

  std::string head() const {
    std::vector<std::string> names = tree_.clauses.front().names;
    names.resize(tree_.width);
    for (std::size_t index = 0; index < tree_.defaults.size(); ++index) {
      names[tree_.width - tree_.defaults.size() + index] += " = " + number(tree_.defaults[index]);
    }
    return names.size() == 1 && tree_.defaults.empty() ? names.front() : "(" + join(names, ", ") + ")";
  }

  std::string move(const Clause& clause) const {
    std::vector<std::string> heaps(clause.heaps.size());
    std::ranges::transform(clause.heaps, heaps.begin(), [this](const std::vector<NodeId>& heap) {
      return heap.size() == 1 ? list(heap) : "(" + list(heap) + ")";
    });
    std::string text = heaps.size() == 1 ? heaps.front() : "[" + join(heaps, ", ") + "]";
    std::size_t variable = tree_.width;
    for (const NodeId step : clause.steps) {
      text.append(" ").append(is_test(tree_[step].op)
                                  ? words(say::only_if(test(step, false)))
                                  : words(say::for_each(say::member_of(clause.names[variable++], set(tree_[step])))));
    }
    return text;
  }

  const Tree& tree_;
  Language language_;
};

}  // namespace

std::string clauses_text(const Tree& tree, Language language) { return RuleWriter(tree, language).clauses(); }

std::string sum_text(const Tree& tree, NodeId id, Language language) { return RuleWriter(tree, language).number(id); }

}  // namespace jugada::games
