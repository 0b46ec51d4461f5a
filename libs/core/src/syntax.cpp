#include "jugada/core/syntax.hpp"

#include <algorithm>
#include <utility>

namespace jugada {

using Form = Syntax::Form;

unsigned Syntax::axes() const {
  unsigned bits = form == Form::variable ? 1U << axis : 0;
  std::ranges::for_each(operands, [&](const Syntax& operand) { bits |= operand.axes(); });
  return bits;
}

std::size_t Syntax::size() const {
  std::size_t nodes = 1;
  std::ranges::for_each(operands, [&](const Syntax& operand) { nodes += operand.size(); });
  return nodes;
}

bool Syntax::is_whole() const {
  if (form == Form::floor || form == Form::ceiling) {
    return true;
  }
  if (form == Form::power && operands.back().form != Form::number) {
    return false;
  }
  return form != Form::reciprocal && form != Form::root && value.get_den() == 1 &&
         std::ranges::all_of(operands, &Syntax::is_whole);
}

Syntax make_number(const Rational& value, SourceRange range) {
  return {.form = Form::number, .range = range, .value = value};
}

Syntax make_syntax(Form form, std::vector<Syntax> operands) {
  SourceRange range = operands.front().range;
  std::size_t depth = 0;
  for (const Syntax& operand : operands) {
    range = {std::min(range.begin, operand.range.begin), std::max(range.end, operand.range.end)};
    depth = std::max(depth, operand.depth);
  }
  return {.form = form, .operands = std::move(operands), .range = range, .depth = depth + 1};
}

Syntax make_syntax(Form form, Syntax operand) {
  std::vector<Syntax> operands;
  operands.push_back(std::move(operand));
  return make_syntax(form, std::move(operands));
}

Syntax make_syntax(Form form, Syntax first, Syntax second) {
  std::vector<Syntax> operands;
  operands.push_back(std::move(first));
  operands.push_back(std::move(second));
  return make_syntax(form, std::move(operands));
}

}  // namespace jugada
