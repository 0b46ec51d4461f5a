#include "notation/lowering.hpp"

#include <algorithm>
#include <map>
#include <utility>

#include "jugada/core/tokens.hpp"
#include "jugada/messages/games.hpp"

namespace jugada::games {
namespace {

using rules::Expression;
using Written = rules::Op;

struct NotOfHeaps : std::exception {};

class Lowering {
 public:
  Lowering(std::shared_ptr<const rules::Rule> rule, std::size_t text) : rule_(*rule), text_(text) {
    tree.text = rule_.texts[text];
    tree.rule = std::move(rule);
  }

  void head() {
    tree.width = rule_.head.size();
    for (std::size_t index = 0; index < tree.width; ++index) {
      declare(rule_.head_slot(index));
    }
    std::ranges::for_each(rule_.defaults, [&](const Expression& given) { tree.defaults.push_back(number(given)); });
  }

  Clause clause(const rules::Move& move, std::size_t least, std::size_t most) {
    variables_ = tree.width;
    Clause made;
    for (const rules::Clause& step : move.clauses) {
      require(!step.takes_apart);
      if (step.kind == rules::Clause::Kind::binding) {
        meanings_[step.slots[0]] = number(step.expression);
      } else if (step.kind == rules::Clause::Kind::filter) {
        made.steps.push_back(test(step.expression));
      } else {
        made.steps.push_back(set(step.expression));
        declare(step.slots[0]);
      }
    }
    made.variables = variables_;
    for (const Expression& heap : move.results) {
      std::vector<NodeId>& numbers = made.heaps.emplace_back(parts_of(heap));
      if (numbers.size() < least || numbers.size() > most) {
        require(rule_.starts.empty() && !numbers.empty() && (tree.width != 1 || !heap.value));
        const Message mistake = messages::games::wrong_length(numbers.size() < least ? least : most, numbers.size());
        throw rules::RuleError(most == 1 ? mistake + messages::games::split_with_brackets() : mistake, heap.place);
      }
    }
    return made;
  }

  NodeId number(const Expression& expression) {
    const SourceRange range = range_of(expression);
    const std::vector<Expression>& parts = expression.operands;
    if (expression.value) {
      return constant(*expression.value, range);
    }
    const auto plainly = [&](Op op) { return add(op, numbers_of(parts), range); };
    switch (expression.op) {
      case Written::variable: require(meanings_.contains(expression.slot)); return meanings_.at(expression.slot);
      case Written::call: return called(expression, &Lowering::number);
      case Written::add: return plainly(Op::add);
      case Written::subtract: return plainly(Op::subtract);
      case Written::multiply: return plainly(Op::multiply);
      case Written::floor_divide: return plainly(Op::divide);
      case Written::remainder: return plainly(Op::modulo);
      case Written::whole_power: return plainly(Op::power);
      case Written::isqrt: return plainly(Op::root);
      case Written::size:
      case Written::absolute: return plainly(Op::absolute);
      case Written::opposite: return opposite(number(parts[0]), range);
      case Written::minimum: return folded(Op::minimum, expression);
      case Written::maximum: return folded(Op::maximum, expression);
      case Written::gcd: return folded(Op::gcd, expression);
      case Written::floor:
      case Written::ceiling: return rounded(expression);
      default: throw NotOfHeaps();
    }
  }

  Tree tree;

 private:
  static void require(bool holds) {
    if (!holds) {
      throw NotOfHeaps();
    }
  }

  /// A function's body may be in another text, and then it stands where it is called.
  SourceRange range_of(const Expression& expression) const {
    return expression.place.text == text_ ? expression.place.range : call_;
  }

  /// A name stands for a shared node, so a short text could make a very long walk of the tree.
  NodeId add(Op op, std::vector<NodeId> operands, SourceRange range) {
    const NodeId id = tree.add(op, std::move(operands), range);
    require(tree[id].depth <= kMostNesting && tree[id].size <= 2 * kMostTokens && id <= 8 * kMostTokens);
    return id;
  }

  void declare(rules::Slot slot) { meanings_[slot] = tree.add({.op = Op::variable, .variable = variables_++}); }
  NodeId opposite(NodeId id, SourceRange range) { return add(Op::subtract, {tree.add_constant(0), id}, range); }

  NodeId constant(const rules::Value& value, SourceRange range) {
    require(value.is_integer() && tree.nodes.size() <= 8 * kMostTokens);
    return tree.add_constant(value.exact().get_num(), range);
  }

  std::vector<NodeId> numbers_of(const std::vector<Expression>& parts) {
    std::vector<NodeId> ids(parts.size());
    std::ranges::transform(parts, ids.begin(), [this](const Expression& part) { return number(part); });
    return ids;
  }

  std::vector<NodeId> parts_of(const Expression& heap) {
    std::vector<NodeId> ids;
    if (heap.op == Written::variable && heap.slot == rules::kPosition) {
      for (std::size_t index = 0; index < tree.width; ++index) {
        ids.push_back(meanings_.at(rule_.head_slot(index)));
      }
      return ids;
    }
    return heap.op == Written::tuple ? numbers_of(heap.operands) : std::vector{number(heap)};
  }

  NodeId called(const Expression& call, NodeId (Lowering::*lower)(const Expression&)) {
    const std::vector<NodeId> arguments = numbers_of(call.operands);
    for (std::size_t index = 0; index < arguments.size(); ++index) {
      meanings_[call.function->parameters[index]] = arguments[index];
    }
    call_ = range_of(call);
    return (this->*lower)(call.function->body);
  }

  NodeId folded(Op op, const Expression& expression) {
    const std::vector<NodeId> ids = numbers_of(expression.operands);
    require(ids.size() > 1);
    NodeId result = ids.front();
    std::for_each(ids.begin() + 1, ids.end(), [&](NodeId id) { result = add(op, {result, id}, range_of(expression)); });
    return result;
  }

  NodeId rounded(const Expression& expression) {
    const Expression& inside = expression.operands[0];
    if (inside.op != Written::divide) {
      return number(inside);
    }
    const std::vector<NodeId> ids = numbers_of(inside.operands);
    const SourceRange range = range_of(inside);
    return expression.op == Written::floor ? add(Op::divide, ids, range)
                                           : opposite(add(Op::divide, {opposite(ids[0], range), ids[1]}, range), range);
  }

  NodeId compare(Written op, NodeId left, NodeId right, SourceRange range) {
    if (op == Written::greater || op == Written::less_equal) {
      std::swap(left, right);
    }
    const NodeId strict =
        add(op == Written::equal || op == Written::unequal ? Op::equal : Op::less, {left, right}, range);
    const bool is_negated = op == Written::unequal || op == Written::less_equal || op == Written::greater_equal;
    return is_negated ? add(Op::negation, {strict}, range) : strict;
  }

  /// An exact fraction is compared by multiplying the other side.
  NodeId comparison(const Expression& expression) {
    std::array<NodeId, 2> sides{};
    std::array<std::optional<NodeId>, 2> denominators;
    for (std::size_t at = 0; at < 2; ++at) {
      const Expression& side = expression.operands[at];
      const bool is_fraction = side.op == Written::divide && side.operands[1].value > rules::Value(0);
      sides.at(at) = number(is_fraction ? side.operands[0] : side);
      denominators.at(1 - at) = is_fraction ? std::optional(number(side.operands[1])) : std::nullopt;
    }
    const SourceRange range = range_of(expression);
    for (std::size_t at = 0; at < 2; ++at) {
      sides.at(at) =
          denominators.at(at) ? add(Op::multiply, {*denominators.at(at), sides.at(at)}, range) : sides.at(at);
    }
    return compare(expression.op, sides[0], sides[1], range);
  }

  NodeId membership(const Expression& expression) {
    const SourceRange range = range_of(expression);
    const NodeId item = number(expression.operands[0]);
    const Node members = tree[set(expression.operands[1])];
    if (members.op == Op::digits) {
      return add(Op::is_digit_of, {item, members.operands[0]}, range);
    }
    if (members.op == Op::divisors) {
      const NodeId zero = tree.add_constant(0);
      const NodeId multiple = members.operands[0];
      return add(Op::all,
                 {compare(Written::less, zero, item, range), compare(Written::less, zero, multiple, range),
                  add(Op::divides, {item, multiple}, range)},
                 range);
    }
    std::vector<NodeId> choices;
    for (std::size_t end = 0; end < members.operands.size(); end += 2) {
      const NodeId low = members.operands[end];
      const NodeId high = members.operands[end + 1];
      choices.push_back(low == high ? compare(Written::equal, item, low, range)
                                    : add(Op::all,
                                          {compare(Written::less_equal, low, item, range),
                                           compare(Written::less_equal, item, high, range)},
                                          range));
    }
    return add(Op::any, std::move(choices), range);
  }

  NodeId test(const Expression& expression) {
    const SourceRange range = range_of(expression);
    const Written op = expression.op;
    if (expression.value) {
      return add(Op::equal, {tree.add_constant(1), tree.add_constant(expression.value->word() != 0 ? 1 : 0)}, range);
    }
    if (op == Written::conjunction || op == Written::disjunction || op == Written::negation) {
      std::vector<NodeId> tests(expression.operands.size());
      std::ranges::transform(expression.operands, tests.begin(), [this](const Expression& part) { return test(part); });
      return add(op == Written::conjunction ? Op::all : op == Written::negation ? Op::negation : Op::any, tests, range);
    }
    if (op >= Written::is_even) {
      const int kind = static_cast<int>(op) - static_cast<int>(Written::is_even);
      return add(static_cast<Op>(static_cast<int>(Op::is_even) + kind), numbers_of(expression.operands), range);
    }
    require(op == Written::call || op == Written::divides || op == Written::member || is_comparison(op));
    return op == Written::call      ? called(expression, &Lowering::test)
           : op == Written::divides ? add(Op::divides, numbers_of(expression.operands), range)
           : op == Written::member  ? membership(expression)
                                    : comparison(expression);
  }

  NodeId set(const Expression& expression) {
    const SourceRange range = range_of(expression);
    const std::vector<Expression>& parts = expression.operands;
    if ((expression.op == Written::divisors || expression.op == Written::digits) && parts.size() == 1) {
      return add(expression.op == Written::digits ? Op::digits : Op::divisors, numbers_of(parts), range);
    }
    std::vector<NodeId> ends;
    const auto add_members = [&](const Expression& part) {
      ends.push_back(number(part.op == Written::span ? part.operands[0] : part));
      ends.push_back(part.op == Written::span ? number(part.operands[1]) : ends.back());
    };
    if (expression.op == Written::span) {
      add_members(expression);
    } else if (expression.op == Written::set && !parts.empty() && parts[0].op != Written::comprehension) {
      std::ranges::for_each(parts, add_members);
    } else {
      require(expression.value &&
              (expression.value->is(rules::Kind::set) || (tree.width > 0 && expression.value->is_collection())));
      for (const rules::Value& item : expression.value->items()) {
        const NodeId id = constant(item, range);
        const bool goes_on = !ends.empty() && tree[ends.back()].value + 1 == tree[id].value;
        ends.resize(ends.size() - (goes_on ? 1 : 0));
        ends.insert(ends.end(), goes_on ? 1 : 2, id);
      }
    }
    require(!ends.empty());
    return add(Op::ranges, std::move(ends), range);
  }

  const rules::Rule& rule_;
  std::size_t text_;
  std::map<rules::Slot, NodeId> meanings_;
  std::size_t variables_ = 0;
  SourceRange call_;
};

template <typename Work>
std::shared_ptr<const Tree> lowered(std::shared_ptr<const rules::Rule> rule, std::size_t text, Work work) try {
  Lowering lowering(std::move(rule), text);
  work(lowering);
  return std::make_shared<const Tree>(std::move(lowering.tree));
} catch (const NotOfHeaps&) {
  return nullptr;
}

}  // namespace

std::shared_ptr<const Tree> lower_rule(std::shared_ptr<const rules::Rule> rule) {
  if (rule->needs_one_heap() || rule->modulus || rule->allows_fractions || rule->allows_negatives ||
      !rule->players.empty() || rule->some_move_sets(rules::kCost) ||
      std::ranges::any_of(rule->moves, &rules::Move::goes_again)) {
    return nullptr;
  }
  return lowered(std::move(rule), 0, [](Lowering& lowering) {
    Tree& tree = lowering.tree;
    lowering.head();
    for (const rules::Move& move : tree.rule->moves) {
      tree.clauses.push_back(lowering.clause(move, tree.width, tree.width));
    }
  });
}

std::shared_ptr<const Tree> lower_family(const rules::Rule& rule, std::vector<rules::Move> moves, std::size_t least,
                                         std::size_t most) {
  if (moves.size() != 1) {
    return nullptr;
  }
  return lowered(std::make_shared<const rules::Rule>(rule), moves[0].place.text, [&](Lowering& lowering) {
    lowering.tree.clauses.push_back(lowering.clause(moves[0], least, most));
    lowering.tree.moves = std::move(moves);
  });
}

std::shared_ptr<const Tree> lower_sum(const rules::Rule& rule, const Tree& family, const Expression& sum) {
  return lowered(std::make_shared<const rules::Rule>(rule), sum.place.text, [&](Lowering& lowering) {
    lowering.clause(family.moves[0], 0, SIZE_MAX);
    const Node root = lowering.tree[lowering.number(sum)];
    lowering.tree.nodes.push_back(root);
    lowering.tree.sum = sum;
  });
}

}  // namespace jugada::games
