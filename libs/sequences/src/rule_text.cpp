#include <algorithm>

#include "jugada/core/text.hpp"
#include "jugada/sequences/notation.hpp"

namespace jugada::sequences {
namespace {

std::string set_test(const NumberSet& set, const Notation& notation) {
  const std::string scaled = notation.polynomial({Rational(set.shift), Rational(set.scale)});
  const std::string whole = set.shift == 0 ? scaled : "(" + scaled + ")";
  const std::string divisor = set.divisor.get_str();
  const std::string kind = set.kind == rules::Op::is_square      ? "square"
                           : set.kind == rules::Op::is_cube      ? "cube"
                           : set.kind == rules::Op::is_prime     ? "prime"
                           : set.kind == rules::Op::is_fibonacci ? "fibonacci"
                                                                 : "power of " + set.base.get_str();
  return (set.divisor == 1 ? scaled : whole + " % " + divisor + " = 0 and " + whole + "/" + divisor) + " is " + kind;
}

std::string remainder_test(const Case& entry, const Int& modulus, const std::string& variable) {
  std::vector<std::string> listed(entry.remainders.size());
  std::ranges::transform(entry.remainders, listed.begin(), [](const Int& remainder) { return remainder.get_str(); });
  return variable + " % " + modulus.get_str() +
         (listed.size() == 1 ? " = " + listed[0] : " in {" + join(listed, ", ") + "}");
}

}  // namespace

std::string rule_text(const Formula& formula, const std::string& variable,
                      const std::function<std::string(const Case&)>& label) {
  const Notation notation{variable};
  if (formula.cases.empty()) {
    return formula.kind == Formula::Kind::period ? notation.value_before(formula.modulus)
                                                 : notation.recurrence(*formula.recurrence, formula.domain.step);
  }
  std::string text;
  for (const Case& entry : formula.cases) {
    const std::string value = label ? label(entry) : notation.sum(entry.sum, formula.is_rounded_down);
    if (&entry == &formula.cases.back()) {
      text += value;
    } else {
      const std::string test =
          formula.set ? set_test(*formula.set, notation) : remainder_test(entry, formula.modulus, variable);
      text.append("if ").append(test).append(" then ").append(value).append(" else ");
    }
  }
  return text;
}

}  // namespace jugada::sequences
