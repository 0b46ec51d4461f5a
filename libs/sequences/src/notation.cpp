#include "jugada/sequences/notation.hpp"

#include <algorithm>
#include <array>
#include <cstdlib>
#include <string_view>
#include <utility>

#include "polynomial.hpp"

namespace jugada::sequences {
namespace {

/// Holds a term of a sum, apart from its sign.
struct Signed {
  bool is_negative = false;
  std::string text;
};

std::string bracketed(const std::string& text) { return "(" + text + ")"; }

bool is_polynomial(const Term& term) {
  return term.base == 1 && term.denominator == Polynomial{1} && term.binomials.empty();
}

Rational small_power(const Rational& base, int exponent) {
  Rational power = 1;
  for (int done = 0; done < std::abs(exponent); ++done) {
    power *= base;
  }
  return exponent < 0 ? Rational(1 / power) : power;
}

/// Moves the powers of the base from the coefficient to the exponent, so that 3·2^n/2 becomes 3·2^(n - 1).
Term with_powers_gathered(Term term) {
  const bool is_inverse = term.base.get_num() == 1;
  const Int base = is_inverse ? term.base.get_den() : term.base.get_num();
  const Rational content = content_of(term.numerator);
  if (base < 2 || (!is_inverse && term.base.get_den() != 1)) {
    constexpr int kWidestShift = 4;
    for (int shift = -kWidestShift; shift <= kWidestShift && abs(term.base) != 1; ++shift) {
      if (const Rational power = small_power(term.base, shift); abs(power) == abs(content)) {
        term.exponent[0] += shift;
        term.numerator = scaled(term.numerator, 1 / power);
      }
    }
    return term;
  }
  Rational rest;
  const auto above = mpz_remove(rest.get_num_mpz_t(), content.get_num_mpz_t(), base.get_mpz_t());
  const auto below = mpz_remove(rest.get_den_mpz_t(), content.get_den_mpz_t(), base.get_mpz_t());
  term.exponent[0] += (Int(above) - Int(below)) * (is_inverse ? -1 : 1);
  term.numerator = scaled(term.numerator, rest / content);
  return term;
}

class FormulaWriter {
 public:
  explicit FormulaWriter(const Notation& notation) : notation_(notation), is_ascii_(notation.is_ascii) {}

  std::string joined(std::vector<Signed> terms) const {
    if (const auto positive = std::ranges::find(terms, false, &Signed::is_negative); positive != terms.end()) {
      std::rotate(terms.begin(), positive, positive + 1);
    }
    const std::string minus = is_ascii_ ? "-" : "−";
    std::string text;
    for (const auto& [is_negative, term] : terms) {
      text += text.empty() ? (is_negative ? minus : "") : is_negative ? " " + minus + " " : " + ";
      text += term;
    }
    return text.empty() ? "0" : text;
  }

  std::string divided(const std::vector<Signed>& terms, const Int& divisor) const {
    const std::string text = joined(terms);
    return divisor == 1 ? text : (terms.size() > 1 ? bracketed(text) : text) + "/" + divisor.get_str();
  }

  /// Writes a coefficient != 0 before a name, or alone.
  Signed multiple(const Rational& coefficient, const std::string& name) const {
    const Int above = abs(coefficient.get_num());
    const bool is_juxtaposed = !is_ascii_ && notation_.variable.size() == 1;
    const std::string text = name.empty() ? above.get_str()
                             : above == 1 ? name
                                          : above.get_str() + (is_juxtaposed ? "" : times()) + name;
    return {coefficient < 0, coefficient.get_den() == 1 ? text : text + "/" + coefficient.get_den().get_str()};
  }

  /// Writes the terms over their common denominator, with each plain polynomial multiplied out.
  std::string over_one_denominator(const std::vector<Term>& terms) const {
    Int common = 1;
    std::ranges::for_each(terms, [&](const Term& term) { common = lcm(common, content_of(term.numerator).get_den()); });
    std::vector<Signed> parts;
    for (Term term : terms) {
      term.numerator = scaled(term.numerator, common);
      const std::vector<Signed> own = is_polynomial(term) ? monomials(term.numerator) : std::vector{as_product(term)};
      parts.insert(parts.end(), own.begin(), own.end());
    }
    return divided(parts, common);
  }

  std::string shortest_sum(const std::vector<Term>& terms) const {
    if (terms.size() != 1) {
      return over_one_denominator(terms);
    }
    const Term& term = terms[0];
    const bool has_factors = term.numerator.size() > 2 && rational_roots(term.numerator);
    return is_polynomial(term) && !has_factors ? over_one_denominator(terms) : joined({as_product(term)});
  }

  /// Writes C(n + a, d) as such, if d >= 2.
  std::optional<std::string> as_binomial(const Polynomial& polynomial) const {
    const std::optional<std::vector<Root>> roots = polynomial.size() > 2 ? rational_roots(polynomial) : std::nullopt;
    if (!roots || roots->size() + 1 != polynomial.size()) {
      return std::nullopt;
    }
    Rational coefficient = polynomial.back();
    Int degree;
    for (const Root& root : *roots) {
      if (root.value.get_den() != 1 || root.value != roots->front().value - degree) {
        return std::nullopt;
      }
      coefficient *= ++degree;
    }
    const Term term{.numerator = {coefficient}, .binomials = {{{-roots->back().value, 1}, Polynomial{degree}}}};
    return coefficient == 1 ? std::optional(joined({as_product(term)})) : std::nullopt;
  }

 private:
  /// Holds the factors on one side of a fraction bar.
  struct Factors {
    std::string text;
    std::size_t count = 0;
  };

  std::string times() const { return is_ascii_ ? "*" : "·"; }

  std::string raised(const std::string& base, std::size_t exponent) const {
    constexpr auto kRaised = std::to_array<std::string_view>({"", "", "²", "³", "⁴", "⁵", "⁶", "⁷", "⁸"});
    return exponent == 1 || (!is_ascii_ && exponent < kRaised.size()) ? base + std::string(kRaised.at(exponent))
                                                                      : base + "^" + std::to_string(exponent);
  }

  std::vector<Signed> monomials(const Polynomial& polynomial) const {
    std::vector<Signed> parts;
    for (std::size_t degree = polynomial.size(); degree-- > 0;) {
      if (polynomial[degree] != 0) {
        parts.push_back(multiple(polynomial[degree], degree == 0 ? "" : raised(notation_.variable, degree)));
      }
    }
    return parts;
  }

  std::string as_operand(const Polynomial& polynomial) const {
    const std::string text = notation_.polynomial(polynomial);
    return text == notation_.variable ? text : bracketed(text);
  }

  void add(Factors& factors, const std::string& factor, bool needs_no_sign = false) const {
    const bool is_juxtaposed = needs_no_sign && !is_ascii_ && notation_.variable.size() == 1;
    factors.text += (factors.count++ == 0 || is_juxtaposed ? "" : times()) + factor;
  }

  /// Adds the polynomial without its content, in linear factors if it has them.
  void add_polynomial(Factors& factors, const Polynomial& polynomial) const {
    std::optional<std::vector<Root>> roots = rational_roots(polynomial);
    if (!roots) {
      add(factors, bracketed(joined(monomials(scaled(polynomial, 1 / content_of(polynomial))))), true);
      return;
    }
    std::ranges::stable_sort(
        *roots, {}, [](const Root& root) { return std::pair(root.value.get_den(), Int(abs(root.value.get_num()))); });
    for (const auto& [root, multiplicity] : *roots) {
      add(factors, raised(as_operand({Rational(-root.get_num()), Rational(root.get_den())}), multiplicity), true);
    }
  }

  std::string binomial_text(const Binomial& binomial) const {
    const std::string top = notation_.polynomial(binomial.top);
    if (binomial.bottom) {
      return (is_ascii_ ? "binomial" : "C") + bracketed(top + ", " + notation_.polynomial(*binomial.bottom));
    }
    return is_ascii_ ? "factorial" + bracketed(top) : as_operand(binomial.top) + "!";
  }

  Signed as_product(const Term& term) const {
    const Rational coefficient = content_of(term.numerator) / content_of(term.denominator);
    Factors above;
    Factors below;
    if (abs(coefficient.get_num()) != 1) {
      add(above, Int(abs(coefficient.get_num())).get_str());
    }
    if (coefficient.get_den() != 1) {
      add(below, coefficient.get_den().get_str());
    }
    add_polynomial(above, term.numerator);
    add_polynomial(below, term.denominator);
    for (const Binomial& binomial : term.binomials) {
      add(binomial.exponent > 0 ? above : below, raised(binomial_text(binomial), std::abs(binomial.exponent)));
    }
    if (term.base != 1) {
      const bool is_inverse = term.base.get_num() == 1;
      const Rational base = is_inverse ? Rational(term.base.get_den()) : term.base;
      const std::string text = base > 0 && base.get_den() == 1 ? base.get_str() : bracketed(notation_.number(base));
      add(is_inverse ? below : above, text + "^" + as_operand(term.exponent));
    }
    const std::string denominator =
        below.count == 0 ? "" : "/" + (below.count > 1 ? bracketed(below.text) : below.text);
    return {coefficient < 0, (above.count == 0 ? "1" : above.text) + denominator};
  }

  const Notation& notation_;
  bool is_ascii_;
};

}  // namespace

std::size_t length_of(const std::string& text) {
  return static_cast<std::size_t>(std::ranges::count_if(
      text, [](char character) { return character != ' ' && character != '(' && character != ')'; }));
}

std::string Notation::number(const Rational& value) const {
  const FormulaWriter writer(*this);
  return value == 0 ? "0" : writer.joined({writer.multiple(value, "")});
}

std::string Notation::polynomial(const Polynomial& coefficients) const {
  return FormulaWriter(*this).over_one_denominator({{.numerator = coefficients}});
}

std::string Notation::sum(const std::vector<Term>& terms, bool is_rounded_down) const {
  std::vector<Term> gathered(terms.size());
  std::ranges::transform(terms, gathered.begin(), with_powers_gathered);
  // The choice is made in ASCII, so that both notations show the same formula.
  const Notation ascii;
  const auto length = [&](const std::vector<Term>& own) { return length_of(FormulaWriter(ascii).shortest_sum(own)); };
  const FormulaWriter writer(*this);
  std::string text = writer.shortest_sum(length(terms) < length(gathered) ? terms : gathered);
  if (is_rounded_down) {
    return is_ascii ? "floor" + bracketed(text) : "⌊" + text + "⌋";
  }
  const std::optional<std::string> binomial =
      !is_ascii && terms.size() == 1 && is_polynomial(terms[0]) ? writer.as_binomial(terms[0].numerator) : std::nullopt;
  return binomial ? *binomial + " = " + text : text;
}

std::string Notation::value_before(const Int& distance) const {
  return (variable == "a" ? "f" : "a") + bracketed(polynomial({Rational(-distance), 1}));
}

std::string Notation::value_at(const Int& place) const {
  return (variable == "a" ? "f" : "a") + bracketed(number(place));
}

std::string Notation::recurrence(const Recurrence& rule, const Int& step) const {
  const FormulaWriter writer(*this);
  std::vector<Signed> terms;
  Int common = 1;
  std::ranges::for_each(rule.coefficients,
                        [&](const Rational& coefficient) { common = lcm(common, coefficient.get_den()); });
  Int distance;
  for (const Rational& coefficient : rule.coefficients) {
    distance += step;
    if (coefficient != 0) {
      terms.push_back(writer.multiple(coefficient * common, value_before(distance)));
    }
  }
  return writer.divided(terms, common);
}

std::string Notation::member(const NumberSet& set) const {
  std::vector<Term> terms{{.numerator = {fraction(set.divisor, set.scale)}, .base = set.base, .exponent = {0, 1}}};
  terms.insert(terms.end(), set.shift == 0 ? 0 : 1, {.numerator = {fraction(-set.shift, set.scale)}});
  return FormulaWriter(*this).over_one_denominator(terms);
}

}  // namespace jugada::sequences
