#include "jugada/patterns/term_writer.hpp"

#include <algorithm>
#include <array>

#include "jugada/core/text.hpp"

namespace jugada::patterns {
namespace {

/// Drops the ends that the number could not pass anyway.
Range opened(Range range, const Range& bounds) {
  if (!range.is_single()) {
    range.low = range.low == bounds.low ? std::nullopt : range.low;
    range.high = range.high == bounds.high ? std::nullopt : range.high;
  }
  return range;
}

bool is_finite(const Ranges& values) { return values.hull().low && values.hull().high; }

}  // namespace

std::string TermWriter::word(const char* plain, const char* spanish, const char* english) const {
  return !language ? plain : language == Language::es ? spanish : english;
}

std::string TermWriter::number(const FastInt& value) const {
  return (value < 0 ? sign("-", "−") : "") + abs(value).exact().get_str();
}

/// Writes an operand of a product, a quotient or a power.
std::string TermWriter::tight(const Term& term) const {
  const bool is_loose =
      term.is(Kind::sum) ? !term.is_constant() || term->number < 0
                         : term.is(Kind::remainder) || term.is(Kind::product) || (term.is(Kind::quotient) && !language);
  return is_loose ? "(" + write(term) + ")" : write(term);
}

std::string TermWriter::multiple(const FastInt& factor, const Term& atom) const {
  if (factor == 1) {
    return language && atom.is(Kind::remainder) ? tight(atom) : write(atom);
  }
  return number(factor) + sign("*", atom.is(Kind::variable) ? "" : "·") + tight(atom);
}

/// What is added comes before what is subtracted.
std::string TermWriter::sum(const Term& term) const {
  std::vector<std::string> added;
  std::vector<std::string> taken;
  for (std::size_t at = 0; at < term->parts.size(); ++at) {
    (term->factors[at] > 0 ? added : taken).push_back(multiple(abs(term->factors[at]), term[at]));
  }
  const std::string minus = sign(" - ", " − ");
  const FastInt& constant = term->number;
  if (language && added.empty() && constant <= 0 && !taken.empty()) {
    return "−" + join(taken, minus) + (constant == 0 ? "" : minus + number(-constant));
  }
  if (added.empty() && (constant >= 0 || taken.empty())) {
    return number(constant) + (taken.empty() ? "" : minus + join(taken, minus));
  }
  return (added.empty() ? "0" : join(added, " + ")) + (taken.empty() ? "" : minus + join(taken, minus)) +
         (constant == 0 ? "" : (constant > 0 ? " + " : minus) + number(abs(constant)));
}

std::string TermWriter::property(const Term& atom, bool holds) const {
  const std::string base = number(atom->number);
  if (atom.is(Kind::is_digit)) {
    return write(atom[0]) + (holds ? "" : word(" not", " no", " not")) +
           word(" in digits(", " en cifras(", " in digits(") + write(atom[1]) +
           (atom->number == 10 ? "" : ", " + base) + ")";
  }
  const std::array kinds = {word("prime", "primo", "prime"), word("square", "un cuadrado", "a square"),
                            word("cube", "un cubo", "a cube"),
                            word("fibonacci", "un número de Fibonacci", "a Fibonacci number"),
                            word("power of ", "potencia de ", "a power of ") + base};
  return write(atom[0]) + (holds ? word(" is ", " es ", " is ") : word(" is not ", " no es ", " is not ")) +
         kinds.at(static_cast<std::size_t>(atom->kind) - static_cast<std::size_t>(Kind::is_prime));
}

std::string TermWriter::listed(const Ranges& values) const {
  std::vector<std::string> items;
  for (const Range& range : values.parts()) {
    const char* between = *range.high == *range.low + 1 ? ", " : language ? ", …, " : "..";
    items.push_back(number(*range.low) + (range.is_single() ? "" : between + number(*range.high)));
  }
  return "{" + join(items, ", ") + "}";
}

/// Writes `a = b + 1` for `a - b = 1`. Only a single value may be denied.
std::string TermWriter::bounded(const Term& form, const Range& range, bool holds) const {
  const std::string at_most = sign(" <= ", " ≤ ");
  if (range.low && range.high && !range.is_single()) {
    return number(*range.low) + at_most + write(form) + at_most + number(*range.high);
  }
  const Node sum = as_sum(form);
  Term right = range.low ? *range.low : *range.high;
  Term left = form;
  for (std::size_t at = 0; at < sum.parts.size(); ++at) {
    if (sum.factors[at] < 0) {
      left = left - sum.factors[at] * sum.parts[at];
      right = right - sum.factors[at] * sum.parts[at];
    }
  }
  if (!range.is_single() && !right.is_constant() && as_sum(right).number == (range.low ? 1 : -1)) {
    return write(left) + (range.low ? " > " : " < ") + write(right - as_sum(right).number);
  }
  const auto side = [&](const Term& term) { return language && term.is(Kind::remainder) ? tight(term) : write(term); };
  return side(left) +
         (range.is_single() ? holds ? " = " : sign(" != ", " ≠ ")
          : range.low ? sign(" >= ", " ≥ ")
                            : at_most) +
         side(right);
}

std::string TermWriter::test(const Term& within) const {
  const Term& form = within[0];
  const Ranges& values = within->values;
  if (form->kind >= Kind::is_prime) {
    return property(form, values.contains(1));
  }
  const Ranges others = ~values & form->bounds;
  const bool lacks_one = others.parts().size() == 1 && others.hull().is_single();
  if (values.parts().size() == 1 && (values.hull().is_single() || !lacks_one || !form.is(Kind::remainder))) {
    return bounded(form, opened(values.hull(), form->bounds), true);
  }
  if (lacks_one) {
    return bounded(form, others.hull(), false);
  }
  if (is_finite(values) || is_finite(others)) {
    const bool is_denied =
        !is_finite(values) || (is_finite(others) && listed(others).size() + 4 < listed(values).size());
    return write(form) + (is_denied ? sign(" not in ", " ∉ ") + listed(others) : sign(" in ", " ∈ ") + listed(values));
  }
  const Ranges endless = values.hull().low ? values.parts().back() : values.parts().front();
  return "(" + write(patterns::within(form, values & ~endless)) + word(" or ", " o ", " or ") +
         write(patterns::within(form, endless)) + ")";
}

std::string TermWriter::write(const Term& term) const {
  const std::string base = term->kind >= Kind::power ? number(term->number) : "";
  const auto call = [&](const std::string& name) {
    return name + "(" + write(term[0]) + (term->parts.size() > 1 ? ", " + write(term[1]) : "") + ")";
  };
  switch (term->kind) {
    case Kind::sum: return sum(term);
    case Kind::variable: return names.at(static_cast<std::size_t>(term->number.word()));
    case Kind::quotient: {
      const bool is_multiple =
          term[0].is(Kind::sum) && term[0]->parts.size() == 1 && term[0]->number == 0 && term[0]->factors[0] > 0;
      return sign("", "⌊") + (is_multiple ? write(term[0]) : tight(term[0])) + "/" + tight(term[1]) + sign("", "⌋");
    }
    case Kind::remainder: return tight(term[0]) + sign(" % ", " mod ") + tight(term[1]);
    case Kind::product: return tight(term[0]) + sign("*", "·") + tight(term[1]);
    case Kind::power: return base + "^" + (term[0].is(Kind::power) ? "(" + write(term[0]) + ")" : tight(term[0]));
    case Kind::ilog: return "ilog(" + base + ", " + write(term[0]) + ")";
    case Kind::valuation: return word("valuation(", "exponente(", "valuation(") + base + ", " + write(term[0]) + ")";
    case Kind::root: return call("isqrt");
    case Kind::gcd: return call(word("gcd", "mcd", "gcd"));
    case Kind::minimum: return call(word("min", "mín", "min"));
    case Kind::maximum: return call(word("max", "máx", "max"));
    case Kind::absolute: return language ? "|" + write(term[0]) + "|" : call("abs");
    case Kind::choice:
      return word("(if ", "(si ", "(if ") + write(term[0]) + word(" then ", " entonces ", " then ") + write(term[1]) +
             word(" else ", " sino ", " else ") + write(term[2]) + ")";
    case Kind::within: return test(term);
    case Kind::all:
    case Kind::any: break;
    default: return property(term, true);
  }
  std::vector<std::string> parts;
  for (const Term& part : term->parts) {
    parts.push_back(part.is(Kind::any) || (language && part.is(Kind::all)) ? "(" + write(part) + ")" : write(part));
  }
  return parts.empty()        ? term.is_true() ? "1 = 1" : "0 = 1"
         : term.is(Kind::all) ? join(parts, word(" and ", " y ", " and "))
                              : join(parts, word(" or ", " o ", " or "));
}

std::string TermWriter::write(const std::vector<Term>& terms) const {
  std::vector<std::string> parts(terms.size());
  std::ranges::transform(terms, parts.begin(), [this](const Term& term) { return write(term); });
  return parts.size() == 1 ? parts[0] : "(" + join(parts, ", ") + ")";
}

}  // namespace jugada::patterns
