#include "jugada/frog/region.hpp"

#include <algorithm>

#include "evaluate.hpp"
#include "jugada/core/number.hpp"

namespace jugada::frog {
namespace {

using Kind = Expression::Kind;

bool holds(const Expression& condition, const Vector& point) {
  const auto part_holds = [&](const Expression& part) { return holds(part, point); };
  switch (condition.kind) {
    case Kind::at_least_zero: return evaluate(condition.operands.front(), point) >= 0;
    case Kind::above_zero: return evaluate(condition.operands.front(), point) > 0;
    case Kind::all: return std::ranges::all_of(condition.operands, part_holds);
    case Kind::any: return std::ranges::any_of(condition.operands, part_holds);
    default: return !holds(condition.operands.front(), point);
  }
}

bool has_no_products(const Expression& expression) {
  const auto varies = [](const Expression& part) { return part.kind != Kind::constant; };
  return expression.kind != Kind::power &&
         (expression.kind != Kind::product || std::ranges::count_if(expression.operands, varies) <= 1) &&
         std::ranges::all_of(expression.operands, has_no_products);
}

}  // namespace

Rational evaluate(const Expression& number, const Vector& point) {
  if (number.operands.empty()) {
    return number.kind == Kind::variable ? Rational(point.at(number.index)) : number.value;
  }
  Rational result = evaluate(number.operands.front(), point);
  if (number.kind == Kind::absolute) {
    return abs(result);
  }
  if (number.kind == Kind::floor || number.kind == Kind::fractional_part) {
    const Rational whole = round_down(result);
    return number.kind == Kind::floor ? whole : Rational(result - whole);
  }
  if (number.kind == Kind::power) {
    return checked_power(result, to_int(static_cast<std::int64_t>(number.index)));
  }
  for (std::size_t index = 1; index < number.operands.size(); ++index) {
    const Rational next = evaluate(number.operands[index], point);
    if (number.kind == Kind::sum) {
      result += next;
    } else if (number.kind == Kind::product) {
      result *= next;
    } else if ((number.kind == Kind::maximum) == (next > result)) {
      result = next;
    }
    check_digits(result);
  }
  return result;
}

const Expression* Expression::find(Kind wanted, std::size_t least_index) const {
  const Expression* found = kind == wanted && index >= least_index ? this : nullptr;
  for (auto part = operands.begin(); found == nullptr && part != operands.end(); ++part) {
    found = part->find(wanted, least_index);
  }
  return found;
}

void Expression::replace(Kind wanted, std::size_t wanted_index, const Int& constant) {
  if (kind == wanted && index == wanted_index) {
    *this = {.kind = Kind::constant, .value = constant, .range = range};
  }
  for (Expression& operand : operands) {
    operand.replace(wanted, wanted_index, constant);
  }
}

std::size_t Region::dimension() const {
  std::size_t count = 0;
  while (condition.find(Kind::variable, count) != nullptr) {
    ++count;
  }
  return count;
}

bool Region::is_piecewise_linear() const { return has_no_products(condition); }

bool Region::contains(const Vector& point) const { return holds(condition, point); }

}  // namespace jugada::frog
