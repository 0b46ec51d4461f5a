#include "notation/interpreter.hpp"

#include <algorithm>
#include <utility>

#include "word.hpp"

namespace jugada::games {
namespace {

/// Both lists of operations have the kinds of number in the same order.
rules::Op written_kind(Op kind) {
  return static_cast<rules::Op>(static_cast<int>(rules::Op::is_even) + static_cast<int>(kind) -
                                static_cast<int>(Op::is_even));
}

bool has_digit(const Int& number, const Int& digit) {
  return digit >= 0 && digit <= 9 && number.get_str().find(digit.get_str()) != std::string::npos;
}

class Interpreter {
 public:
  Interpreter(const Tree& tree, Heap heap, std::uint64_t& steps, Budget& budget, const ResultVisitor& visit)
      : tree_(tree), variables_(std::move(heap)), steps_(steps), budget_(budget), visit_(visit) {}

  bool run(const Clause& clause, std::size_t at) {
    while (at < clause.steps.size() && is_test(tree_[clause.steps[at]].op)) {
      if (!holds(clause.steps[at++])) {
        return true;
      }
    }
    if (at < clause.steps.size()) {
      return each_member(tree_[clause.steps[at]], [&](const Int& member) {
        variables_.push_back(member);
        const bool goes_on = run(clause, at + 1);
        variables_.pop_back();
        return goes_on;
      });
    }
    Position result;
    for (const std::vector<NodeId>& heap : clause.heaps) {
      result.emplace_back();
      for (const NodeId id : heap) {
        result.back().push_back(number(id));
      }
    }
    return visit_(std::move(result), variables_);
  }

 private:
  using MemberVisitor = std::function<bool(const Int&)>;

  Int number(NodeId id) const {
    Int value = evaluate(tree_, id, variables_, &budget_);
    budget_.spend(16 + bit_length(value) / 16);
    return value;
  }

  bool step() {
    budget_.spend(16);
    return steps_ > 0 && steps_-- > 0;
  }

  bool holds(NodeId id) const {
    const Node& node = tree_[id];
    const auto part_holds = [this](NodeId part) { return holds(part); };
    if (node.op == Op::all || node.op == Op::any || node.op == Op::negation) {
      return node.op == Op::all ? std::ranges::all_of(node.operands, part_holds)
                                : std::ranges::any_of(node.operands, part_holds) == (node.op == Op::any);
    }
    const Int a = number(node.operands[0]);
    const Int b = node.operands.size() > 1 ? number(node.operands[1]) : Int();
    switch (node.op) {
      case Op::equal: return a == b;
      case Op::less: return a < b;
      case Op::divides: return a == 0 ? b == 0 : b % a == 0;
      case Op::is_digit_of: return has_digit(b, a);
      default: return rules::is_of_kind(written_kind(node.op), a, b, budget_);
    }
  }

  bool each_divisor(const Int& multiple, const MemberVisitor& visit) {
    std::vector<Int> large;
    for (Int divisor = 1; divisor * divisor <= multiple; ++divisor) {
      if (!step() || (multiple % divisor == 0 && !visit(divisor))) {
        return false;
      }
      if (multiple % divisor == 0 && divisor * divisor < multiple) {
        large.emplace_back(multiple / divisor);
      }
    }
    return std::all_of(large.rbegin(), large.rend(), visit);
  }

  bool each_member(const Node& set, const MemberVisitor& visit) {
    std::vector<Int> ends(set.operands.size());
    std::ranges::transform(set.operands, ends.begin(), [this](NodeId id) { return number(id); });
    if (set.op == Op::divisors) {
      return each_divisor(ends[0], visit);
    }
    if (set.op == Op::digits) {
      for (Int digit = 0; digit <= 9; ++digit) {
        if (has_digit(ends[0], digit) && !(step() && visit(digit))) {
          return false;
        }
      }
      return true;
    }
    for (std::size_t range = 0; range < ends.size(); range += 2) {
      for (Int member = ends[range]; member <= ends[range + 1]; ++member) {
        // A repeat changes nothing in a rule, but a family would count it.
        bool is_new = true;
        for (std::size_t earlier = 0; tree_.width == 0 && earlier < range; earlier += 2) {
          is_new = is_new && (member < ends[earlier] || member > ends[earlier + 1]);
        }
        if (!step() || (is_new && !visit(member))) {
          return false;
        }
      }
    }
    return true;
  }

  const Tree& tree_;
  std::vector<Int> variables_;
  std::uint64_t& steps_;
  Budget& budget_;
  const ResultVisitor& visit_;
};

}  // namespace

bool interpret(const Tree& tree, const Heap& heap, std::uint64_t& steps, Budget& budget, const ResultVisitor& visit) {
  Interpreter interpreter(tree, heap, steps, budget, visit);
  return std::ranges::all_of(tree.clauses, [&](const Clause& clause) { return interpreter.run(clause, 0); });
}

bool has_negative(const Position& result) {
  return std::ranges::any_of(result, [](const Heap& heap) { return *std::ranges::min_element(heap) < 0; });
}

}  // namespace jugada::games
