#include "jugada/rules/rule.hpp"

#include <algorithm>

namespace jugada::rules {

bool Expression::uses(Slot variable) const { return std::ranges::binary_search(inputs, variable); }

bool Move::sets(Slot slot) const {
  return std::ranges::any_of(clauses, [&](const Clause& clause) { return clause.slots == std::vector{slot}; });
}

bool Rule::some_move_sets(Slot slot) const {
  return std::ranges::any_of(moves, [&](const Move& move) { return move.sets(slot); });
}

bool Rule::splits() const {
  return std::ranges::any_of(moves, [](const Move& move) {
    return move.is_list && (move.results.size() != 1 || move.results[0].op == Op::comprehension);
  });
}

bool is_rule(std::string_view text) {
  return std::ranges::any_of(std::initializer_list<std::string_view>{"->", "→", "\\to", "\\rightarrow"},
                             [&](std::string_view arrow) { return text.find(arrow) != std::string_view::npos; });
}

Rule empty_rule(Use use, const Constants& given) { return {.use = use, .constants = given}; }

Names head_names(const Rule& rule) {
  Names names;
  for (const std::string& name : rule.head) {
    names.emplace_back(name, rule.head_slot(names.size()));
  }
  return names;
}

Expression make_constant(Value value) { return {.value = std::move(value)}; }

Expression make_variable(Slot slot, std::string name) {
  return {.op = Op::variable, .slot = slot, .name = std::move(name), .inputs = {slot}};
}

Expression make_expression(Op op, std::vector<Expression> operands, Place place) {
  Expression made{.op = op, .operands = std::move(operands), .place = place};
  for (const Expression& operand : made.operands) {
    made.inputs.insert(made.inputs.end(), operand.inputs.begin(), operand.inputs.end());
    made.depth = std::max(made.depth, operand.depth + 1);
  }
  std::ranges::sort(made.inputs);
  made.inputs.erase(std::unique(made.inputs.begin(), made.inputs.end()), made.inputs.end());
  return made;
}

}  // namespace jugada::rules
