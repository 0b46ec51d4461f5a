#include "notation/bytecode.hpp"

#include <algorithm>
#include <utility>

namespace jugada::games {
namespace {

using Register = std::uint32_t;
using Jumps = std::vector<std::size_t>;

class Compiler {
 public:
  explicit Compiler(Tree tree) : tree_(std::move(tree)) {}

  Program run() && {
    for (const Clause& clause : tree_.clauses) {
      program_.registers.resize(std::max(program_.registers.size(), clause.variables));
    }
    for (const Clause& clause : tree_.clauses) {
      program_.clauses.push_back(compile(clause));
    }
    return std::move(program_);
  }

 private:
  bool is_family() const { return tree_.width == 0; }
  std::uint32_t here() const { return static_cast<std::uint32_t>(code_.size()); }

  void land(const Jumps& jumps, std::uint32_t target) {
    for (const std::size_t jump : jumps) {
      code_[jump].c = target;
    }
  }

  Register new_register(Word value = 0) {
    program_.registers.push_back(value);
    return static_cast<Register>(program_.registers.size() - 1);
  }

  Register number(NodeId id) {
    const Node& node = tree_[id];
    if (node.op == Op::variable) {
      return static_cast<Register>(node.variable);
    }
    if (node.op == Op::constant) {
      const std::optional<Word> word = to_int64(node.value);
      if (!word) {
        code_.push_back({Op::overflow});
      }
      return new_register(word.value_or(0));
    }
    Instruction instruction = with_operands(id);
    instruction.c = new_register();
    code_.push_back(instruction);
    return instruction.c;
  }

  Instruction with_operands(NodeId id) {
    const Node& node = tree_[id];
    const Register a = number(node.operands[0]);
    return {.op = node.op, .a = a, .b = node.operands.size() > 1 ? number(node.operands[1]) : a, .source = id};
  }

  /// Emits code that jumps when the test's truth is `when`. The caller lands the jumps.
  void branch(NodeId id, bool when, Jumps& jumps) {
    const Node& node = tree_[id];
    if (node.op == Op::negation) {
      branch(node.operands[0], !when, jumps);
    } else if (node.op == Op::all || node.op == Op::any) {
      const bool decisive = node.op == Op::any;
      Jumps past;
      for (const NodeId part : std::span(node.operands).first(node.operands.size() - 1)) {
        branch(part, decisive, decisive == when ? jumps : past);
      }
      branch(node.operands.back(), when, jumps);
      land(past, here());
    } else {
      Instruction instruction = with_operands(id);
      instruction.when = when;
      jumps.push_back(code_.size());
      code_.push_back(instruction);
    }
  }

  /// `if A and B` is `if A if B`.
  void flatten(NodeId step, std::vector<NodeId>& steps) const {
    if (tree_[step].op != Op::all) {
      steps.push_back(step);
      return;
    }
    for (const NodeId part : tree_[step].operands) {
      flatten(part, steps);
    }
  }

  void fill_set(NodeId id, std::uint32_t loop) {
    const Node& set = tree_[id];
    code_.push_back({.op = Op::clear, .c = loop});
    for (std::size_t end = 0; end < set.operands.size(); end += 2) {
      const Register low = number(set.operands[end]);
      const bool is_range = set.op == Op::ranges && set.operands[end + 1] != set.operands[end];
      code_.push_back({.op = set.op, .a = low, .b = is_range ? number(set.operands[end + 1]) : low, .c = loop});
    }
    if (is_family() && set.operands.size() > 2) {
      code_.push_back({.op = Op::drop_repeats, .c = loop});
    }
  }

  /// Moves a test into the loop before it, if it only says what kind of number the variable is.
  bool narrow(NodeId id, std::size_t variable, std::uint32_t loop, std::uint32_t resume) {
    const Node& test = tree_[id];
    if (!is_kind(test.op) && test.op != Op::divides) {
      return false;
    }
    const Node& subject = tree_[test.operands[0]];
    const bool has_argument = test.operands.size() > 1;
    if (subject.op != Op::variable || subject.variable != variable ||
        (has_argument && mentions(tree_, test.operands[1], variable))) {
      return false;
    }
    // With no member the test never runs, so its argument must not fail.
    code_.push_back({.op = Op::skip_empty, .a = loop, .c = resume});
    const Register argument = has_argument ? number(test.operands[1]) : 0;
    code_.push_back({.op = Op::keep, .a = static_cast<std::uint32_t>(test.op), .b = argument, .c = loop});
    return true;
  }

  /// Returns the coefficient of a variable in a sum of degree 1 at most.
  NodeId slope(NodeId id, std::size_t variable) {
    const Op op = tree_[id].op;
    if (op == Op::variable || !mentions(tree_, id, variable)) {
      return tree_.add_constant(mentions(tree_, id, variable) ? 1 : 0);
    }
    const NodeId left = tree_[id].operands[0];
    const NodeId right = tree_[id].operands[1];
    if (op != Op::multiply) {
      return tree_.add(op, {slope(left, variable), slope(right, variable)});
    }
    const bool varies_on_left = mentions(tree_, left, variable);
    return tree_.add(op, {slope(varies_on_left ? left : right, variable), varies_on_left ? right : left});
  }

  CompiledClause compile(const Clause& clause) {
    std::vector<NodeId> results;
    for (const std::vector<NodeId>& heap : clause.heaps) {
      results.insert(results.end(), heap.begin(), heap.end());
    }
    std::vector<NodeId> steps;
    for (const NodeId step : clause.steps) {
      flatten(step, steps);
    }

    code_ = {{Op::stop}};
    Instruction last{.op = Op::yield};  // Its target is where a pass resumes: the innermost loop, or the stop.
    auto variable = static_cast<Register>(tree_.width);
    for (std::size_t at = 0; at < steps.size();) {
      const NodeId step = steps[at++];
      if (is_test(tree_[step].op)) {
        Jumps failures;
        branch(step, false, failures);
        land(failures, last.c);
        continue;
      }
      const auto loop = static_cast<std::uint32_t>(program_.loops++);
      fill_set(step, loop);
      at += at < steps.size() && narrow(steps[at], variable, loop, last.c) ? 1 : 0;
      const auto is_linear = [&](NodeId result) { return degree(tree_, result, variable).value_or(2) <= 1; };
      const bool sweeps = at == steps.size() && !is_family() && std::ranges::all_of(results, is_linear);
      code_.push_back({.op = sweeps ? Op::peek : Op::next, .a = loop, .b = variable, .c = last.c});
      last = {.op = sweeps ? Op::sweep : Op::yield, .a = loop, .b = variable++, .c = sweeps ? last.c : here() - 1};
    }

    CompiledClause compiled{.parts = clause.heaps.size(), .result_numbers = results.size()};
    for (const NodeId result : results) {
      compiled.outputs.push_back(number(result));
      if (last.op == Op::sweep) {
        compiled.slopes.push_back(number(slope(result, last.b)));
      }
    }
    for (Register name = 0; is_family() && name < variable; ++name) {
      compiled.outputs.push_back(name);
    }
    code_.push_back(last);
    compiled.code = std::move(code_);
    return compiled;
  }

  Tree tree_;
  Program program_;
  std::vector<Instruction> code_;
};

}  // namespace

Program compile(Tree tree) { return Compiler(std::move(tree)).run(); }

}  // namespace jugada::games
