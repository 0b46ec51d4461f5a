/// Walks a term: to evaluate it, to substitute in it, and to find where it has no value.

#include <algorithm>

#include "jugada/core/number.hpp"
#include "jugada/patterns/term.hpp"
#include "jugada/rules/rule.hpp"

namespace jugada::patterns {
namespace {

FastInt exponent_in(Kind kind, const FastInt& base, FastInt number) {
  if (!number.is_word()) {
    const rules::Op op = kind == Kind::ilog ? rules::Op::ilog : rules::Op::valuation;
    return number < 1 ? 0 : rules::exponent_of(op, base.exact(), number.exact());
  }
  Word exponent = 0;
  for (; number >= base && (kind == Kind::ilog || number % base == 0); number /= base) {
    ++exponent;
  }
  return exponent;
}

FastInt raised(const FastInt& base, const FastInt& exponent) {
  Word power = 0;
  return base.is_word() && exponent.is_word() && checked_power(base.word(), exponent.word(), power)
             ? FastInt(power)
             : FastInt(checked_power(Rational(base.exact()), exponent.exact()).get_num());
}

bool has_digit(FastInt number, const FastInt& digit, const FastInt& base) {
  while (number >= base && number % base != digit) {
    number /= base;
  }
  return number % base == digit;
}

bool has_property(Kind kind, const FastInt& number, const FastInt& base) {
  if (kind == Kind::is_power) {
    return number == raised(base, exponent_in(Kind::ilog, base, number));
  }
  if (kind == Kind::is_prime && number.is_word()) {
    return is_prime(number.word());
  }
  Budget unlimited;
  const int index = static_cast<int>(kind) - static_cast<int>(Kind::is_prime);
  return rules::is_of_kind(static_cast<rules::Op>(static_cast<int>(rules::Op::is_prime) + index), number.exact(), 0,
                           unlimited);
}

Term with_parts(const Term& term, std::vector<Term> parts) {
  if (parts.empty()) {
    return term;
  }
  switch (term->kind) {
    case Kind::sum: {
      Term total = term->number;
      for (std::size_t at = 0; at < parts.size(); ++at) {
        total = total + term->factors[at] * parts[at];
      }
      return total;
    }
    case Kind::quotient: return parts[0] / parts[1];
    case Kind::remainder: return parts[0] % parts[1];
    case Kind::product: return parts[0] * parts[1];
    case Kind::within: return within(parts[0], term->values);
    case Kind::all: return every(parts);
    case Kind::any: return some(parts);
    default: return apply(term->kind, std::move(parts), term->number);
  }
}

}  // namespace

FastInt Valuation::of(const Term& term) const {
  if (term.is(Kind::variable)) {
    return variables[static_cast<std::size_t>(term->number.word())];
  }
  if (guessed != nullptr) {
    if (const auto entry = guessed->find(term); entry != guessed->end()) {
      return entry->second;
    }
  }
  return by_parts(term);
}

FastInt Valuation::by_parts(const Term& term) const {
  const Kind kind = term->kind;
  if (kind == Kind::sum) {
    FastInt total = term->number;
    for (std::size_t at = 0; at < term->parts.size(); ++at) {
      total.add_product(term->factors[at], of(term[at]));
    }
    return total;
  }
  if (kind == Kind::variable || kind == Kind::choice || kind >= Kind::within) {
    return kind == Kind::variable ? of(term)
           : kind == Kind::choice ? of(term[holds(term[0]) ? 1 : 2])
           : holds(term)          ? 1
                                  : 0;
  }
  const FastInt a = of(term[0]);
  const FastInt b = term->parts.size() > 1 ? of(term[1]) : 0;
  switch (kind) {
    case Kind::quotient: return b == 0 ? b : a / b;
    case Kind::remainder: return b == 0 ? a : a % b;
    case Kind::product: return a * b;
    case Kind::power: return a < 0 ? 1 : raised(term->number, a);
    case Kind::ilog:
    case Kind::valuation: return exponent_in(kind, term->number, a);
    case Kind::root: return a < 0 ? 0 : sqrt(a);
    case Kind::gcd: return gcd(a, b);
    case Kind::minimum: return std::min(a, b);
    case Kind::maximum: return std::max(a, b);
    case Kind::absolute: return abs(a);
    case Kind::is_digit: return has_digit(abs(b), a, term->number) ? 1 : 0;
    default: return has_property(kind, a, term->number) ? 1 : 0;
  }
}

bool Valuation::holds(const Term& test) const {
  const auto part_holds = [this](const Term& part) { return holds(part); };
  return test.is(Kind::within) ? test->values.contains(of(test[0]))
         : test.is(Kind::all)  ? std::ranges::all_of(test->parts, part_holds)
                               : std::ranges::any_of(test->parts, part_holds);
}

Point value_at(const std::vector<Term>& terms, const Point& point) {
  Point values(terms.size());
  std::ranges::transform(terms, values.begin(), [&](const Term& term) { return value_at(term, point); });
  return values;
}

Term rewritten(const Term& term, const std::function<Term(const Term&)>& change) {
  std::vector<Term> parts;
  parts.reserve(term->parts.size());
  std::ranges::for_each(term->parts, [&](const Term& part) { parts.push_back(rewritten(part, change)); });
  return change(with_parts(term, std::move(parts)));
}

Term substituted(const Term& term, std::span<const Term> values) {
  if (term.is(Kind::variable)) {
    return term->number < std::ssize(values) ? values[static_cast<std::size_t>(term->number.word())] : term;
  }
  std::vector<Term> parts;
  parts.reserve(term->parts.size());
  std::ranges::for_each(term->parts, [&](const Term& part) { parts.push_back(substituted(part, values)); });
  return with_parts(term, std::move(parts));
}

Term undefined(const Term& term) {
  if (term.is(Kind::choice)) {
    return undefined(term[0]) || (term[0] && undefined(term[1])) || (!term[0] && undefined(term[2]));
  }
  std::vector<Term> faults;
  std::vector<Term> goes_on;
  for (const Term& part : term->parts) {
    if (const Term fault = undefined(part); !fault.is_false()) {
      faults.push_back(every(goes_on) && fault);
    }
    if (term.is(Kind::all) || term.is(Kind::any)) {
      goes_on.push_back(term.is(Kind::all) ? part : !part);
    }
  }
  if (term.is(Kind::quotient) || term.is(Kind::remainder)) {
    faults.push_back(equal(term[1], 0));
  } else if (term.is(Kind::ilog) || term.is(Kind::valuation) || term.is(Kind::root)) {
    faults.push_back(below(term[0], term.is(Kind::root) ? 0 : 1));
  }
  return some(faults);
}

void each_part(const Term& term, const std::function<void(const Term&)>& visit) {
  std::ranges::for_each(term->parts, [&](const Term& part) { each_part(part, visit); });
  visit(term);
}

bool mentions(const Term& term, const Term& part) {
  return term == part || std::ranges::any_of(term->parts, [&](const Term& own) { return mentions(own, part); });
}

}  // namespace jugada::patterns
