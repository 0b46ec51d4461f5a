#include "logic/facts.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "jugada/rules/word.hpp"

namespace jugada::patterns {
namespace {

Term implies(const Term& premise, const Term& conclusion) { return !premise || conclusion; }

Term divides(const FastInt& divisor, const Term& number) { return equal(number % divisor, 0); }

FastInt known_value(Kind kind, const FastInt& number, const FastInt& base) {
  return apply(kind, {number}, base)->number;
}

bool is_prime_number(const FastInt& number) { return number.is_word() && is_prime(number.word()); }

/// These recognise b^valuation(b, x), and what is left of x without it.
bool is_greatest_power(const Term& atom) {
  return atom.is(Kind::power) && atom[0].is(Kind::valuation) && atom[0]->number == atom->number;
}

bool is_rest(const Term& atom) {
  return atom.is(Kind::quotient) && is_greatest_power(atom[1]) && atom[1][0][0] == atom[0];
}

class FactFinder {
 public:
  FactFinder(const Valuation& values, const std::set<FastInt>& moduli) : values_(values), moduli_(moduli) {}

  std::optional<Term> find() && {
    for (const auto step : {&FactFinder::by_likeness, &FactFinder::by_remainders, &FactFinder::by_ratios,
                            &FactFinder::by_bounds, &FactFinder::by_value}) {
      for (const auto& [atom, guess] : *values_.guessed) {
        if ((this->*step)(atom, guess)) {
          break;
        }
      }
      if (found_) {
        break;
      }
    }
    return std::move(found_);
  }

 private:
  /// Keeps the fact if the guesses break it, and says whether they do.
  bool offer(const Term& fact) {
    found_ = values_.holds(fact) ? std::nullopt : std::optional(fact);
    return found_.has_value();
  }

  bool is_wrong(const Term& atom, const FastInt& guess) const { return values_.by_parts(atom) != guess; }

  /// The first few powers stand apart, and then their remainders go round.
  bool power_remainder(const Term& power, const FastInt& guess, const FastInt& modulus) {
    std::vector<FastInt> first;
    FastInt next = 1;
    for (; gcd(next, modulus) != gcd(next * power->number, modulus); next *= power->number) {
      first.push_back(next);
    }
    std::vector<FastInt> cycle = {next % modulus};
    for (next = cycle[0] * power->number % modulus; next != cycle[0]; next = next * power->number % modulus) {
      cycle.push_back(next);
    }
    return std::ranges::count(first, guess) + std::ranges::count(cycle, guess % modulus) == 0 &&
           offer(within(power, Ranges::of(first)) || within(power % modulus, Ranges::of(cycle)));
  }

  bool by_remainders(const Term& atom, const FastInt& guess) {
    return std::ranges::any_of(moduli_, [&](const FastInt& modulus) {
      if (atom.is(Kind::power)) {
        return power_remainder(atom, guess, modulus);
      }
      if (atom.is(Kind::product) && (values_.by_parts(atom) - guess) % modulus != 0) {
        const FastInt rest = values_.of(atom[0]) % modulus;
        return offer(implies(equal(atom[0] % modulus, rest), divides(modulus, atom - rest * atom[1])));
      }
      return atom.is(Kind::gcd) && (values_.by_parts(atom) % modulus == 0) != (guess % modulus == 0) &&
             offer((divides(modulus, atom) && divides(modulus, atom[0]) && divides(modulus, atom[1])) ||
                   (!divides(modulus, atom) && !(divides(modulus, atom[0]) && divides(modulus, atom[1]))));
    });
  }

  /// No ratio of two powers lies strictly between one power and the next.
  bool power_ratio(const Term& large, const Term& small, const FastInt& ratio) {
    const FastInt& base = large->number;
    const FastInt step = known_value(Kind::power, known_value(Kind::ilog, ratio, base), base);
    return step <= base * base && offer(at_most(large, step * small) || at_most(step * base * small, large));
  }

  /// `p` and `q` are the greatest powers of the base that divide x and y. The lesser divides their difference.
  bool common_power(const Term& p, const Term& q) {
    const Term gap = p[0][0] - q[0][0];
    const Term are_positive = at_most(1, q[0][0]) && at_most(1, gap);
    return offer(implies(are_positive, at_most(p, gap) || at_most(q, gap))) ||
           offer(implies(are_positive && equal(gap, p), at_most((p->number == 2 ? 2 : 1) * p, q)));
  }

  /// Two numbers that are the same but for their factors b are equal, or one is at least b times the other. A
  /// number times a power of b is such a pair with it.
  bool common_rest(const Term& a, const Term& b) {
    const FastInt& base = a[1]->number;
    const Term same = at_most(1, b[0]) && below(b[0], a[0]) && equal(a, b);
    const auto is_scaled = [&](const auto& entry) {
      const Term& scaled = entry.first;
      const auto is_power = [&](const Term& part) {
        return part.is(Kind::power) && part->number == base && scaled == part * b[0];
      };
      return scaled.is(Kind::product) && std::ranges::any_of(scaled->parts, is_power) &&
             offer(implies(at_most(1, b[0]) && equal(a[0], scaled), equal(a, b)));
    };
    return offer(implies(same, at_most(base * b[0], a[0]))) || std::ranges::any_of(*values_.guessed, is_scaled);
  }

  /// Two like atoms agree if their numbers do, and a valuation grows by 1 when its number is multiplied by the base.
  bool related_values(const Term& a, const Term& b) {
    const FastInt& base = a->number;
    if (a.is(Kind::valuation) && values_.of(a[0]) == base * values_.of(b[0])) {
      return offer(implies(at_most(1, b[0]) && equal(a[0], base * b[0]), equal(a, b + 1)));
    }
    return values_.of(a) != values_.of(b) && values_.of(a[0]) == values_.of(b[0]) &&
           offer(implies(equal(a[0], b[0]), equal(a, b)));
  }

  template <typename Check>
  bool with_another_like(const Term& atom, Check check) {
    return std::ranges::any_of(*values_.guessed, [&](const auto& entry) {
      return entry.first->kind == atom->kind && entry.first->number == atom->number && entry.first != atom &&
             check(entry.first, entry.second);
    });
  }

  bool by_likeness(const Term& atom, const FastInt& /*guess*/) {
    return (atom.is(Kind::valuation) || is_rest(atom) || is_greatest_power(atom) || atom.is(Kind::is_prime)) &&
           with_another_like(atom, [&](const Term& other, const FastInt& /*value*/) {
             const bool are_rests = is_rest(atom) && is_rest(other) && atom[1]->number == other[1]->number;
             return (are_rests && common_rest(atom, other)) ||
                    (is_greatest_power(atom) && is_greatest_power(other) && common_power(atom, other)) ||
                    ((are_rests || atom.is(Kind::valuation) || atom.is(Kind::is_prime)) && related_values(atom, other));
           });
  }

  bool by_ratios(const Term& atom, const FastInt& guess) {
    return atom.is(Kind::power) && with_another_like(atom, [&](const Term& other, const FastInt& value) {
             return guess > value && power_ratio(atom, other, guess / value);
           });
  }

  /// The sign of (x - a)(y - b) bounds a product by a plane.
  bool product_bounds(const Term& product) {
    const Term& x = product[0];
    const Term& y = product[1];
    using Corner = std::pair<FastInt, FastInt>;
    const std::array corners = {Corner{0, 0},
                                Corner{1, 0},
                                Corner{0, 1},
                                Corner{1, 1},
                                Corner{2, 0},
                                Corner{0, 2},
                                Corner{values_.of(x), values_.of(y)}};
    return std::ranges::any_of(corners, [&](const Corner& corner) {
      const auto& [a, b] = corner;
      const Term excess = product - a * y - b * x + a * b;
      const int sign = values_.of(excess).sign();
      const int along_x = (values_.of(x) - a).sign();
      const int along_y = (values_.of(y) - b).sign();
      const int x_side = along_x != 0 ? along_x : along_y != 0 ? -sign * along_y : 1;
      const int y_side = along_y != 0 ? along_y : -sign * x_side;
      return sign != 0 && sign != along_x * along_y &&
             offer(implies(at_most(0, x_side * (x - a)) && at_most(0, y_side * (y - b)),
                           at_most(0, x_side * y_side * excess)));
    });
  }

  bool small_factor(const Term& is_prime) {
    constexpr int kLargestFactor = 1000;
    const Term& number = is_prime[0];
    for (int factor = 2; factor <= kLargestFactor; ++factor) {
      if (values_.of(number) % factor == 0) {
        return offer(implies(equal(is_prime, 1) && divides(factor, number), equal(number, factor)));
      }
    }
    return false;
  }

  bool by_bounds(const Term& atom, const FastInt& guess) {
    const FastInt& base = atom->number;
    switch (atom->kind) {
      case Kind::power: {
        const FastInt exponent = known_value(Kind::ilog, guess, base);
        const FastInt step = known_value(Kind::power, exponent, base);
        return step != guess && offer(at_most(atom, step) || at_most(step * base, atom));
      }
      case Kind::valuation: {
        const FastInt least = std::min(guess, values_.by_parts(atom)) + 1;
        const Term is_multiple = at_most(1, atom[0]) && divides(known_value(Kind::power, least, base), atom[0]);
        return offer((at_most(least, atom) && is_multiple) || (below(atom, least) && !is_multiple));
      }
      case Kind::product: return is_wrong(atom, guess) && product_bounds(atom);
      case Kind::is_prime: return guess == 1 && small_factor(atom);
      default: return false;
    }
  }

  bool by_value(const Term& atom, const FastInt& guess) {
    if (atom.is(Kind::power)) {
      const FastInt exponent = std::min(known_value(Kind::ilog, guess, atom->number), values_.of(atom[0]));
      const FastInt step = known_value(Kind::power, exponent, atom->number);
      return exponent >= 0 && offer((at_most(atom[0], exponent) && at_most(atom, step)) ||
                                    (below(exponent, atom[0]) && at_most(step * atom->number, atom)));
    }
    if (atom.is(Kind::choice) || !is_wrong(atom, guess)) {
      return false;
    }
    std::vector<Term> same;
    std::ranges::for_each(atom->parts, [&](const Term& part) { same.push_back(equal(part, values_.of(part))); });
    return offer(implies(every(same), equal(atom, values_.by_parts(atom))));
  }

  const Valuation& values_;
  const std::set<FastInt>& moduli_;
  std::optional<Term> found_;
};

Term division_fact(const Term& atom) {
  const Term& x = atom[0];
  const Term& y = atom[1];
  if (y.is_constant()) {
    return atom.is(Kind::quotient) ? within(x - y * atom, Range{0, y->number - 1}) : truth(true);
  }
  for (std::size_t at = 0; is_rest(atom) && x.is(Kind::product) && at < 2; ++at) {
    if (x[at].is(Kind::power) && x[at]->number == y->number) {
      const Term& other = x[1 - at];
      return implies(at_most(1, other),
                     equal(atom, other / apply(Kind::power, {apply(Kind::valuation, {other}, y->number)}, y->number)));
    }
  }
  if (is_rest(atom)) {
    return implies(at_most(1, x), at_most(1, atom) && at_most(atom, x));
  }
  const Term quotient = x / y;
  const Term rest = x % y;
  const Term by_size = (below(x, y) && at_most(quotient, 0)) || (at_most(y, x) && at_most(1, quotient));
  return equal(x, y * quotient + rest) && implies(at_most(1, y), at_most(0, rest) && below(rest, y) && by_size);
}

/// With p the greatest power of b up to x / y, x lies from p * y to just below b * p * y.
Term ratio_fact(const Term& product) {
  for (std::size_t at = 0; at < 2; ++at) {
    const Term& power = product[at];
    const Term& y = product[1 - at];
    if (power.is(Kind::power) && power[0].is(Kind::ilog) && power[0]->number == power->number &&
        power[0][0].is(Kind::quotient) && power[0][0][1] == y) {
      const Term& x = power[0][0][0];
      return implies(at_most(1, y) && at_most(y, x), at_most(product, x) && below(x, power->number * product));
    }
  }
  return truth(true);
}

}  // namespace

std::optional<Rescaled> rescaled(const Term& valuation) {
  const FastInt& base = valuation->number;
  const Term& number = valuation[0];
  const auto of = [&](const Term& other) { return apply(Kind::valuation, {other}, base); };
  const auto shifts_exactly = [&](const FastInt& factor) {
    return is_prime_number(base) || known_value(Kind::is_power, factor, base) == 1;
  };
  for (std::size_t at = 0; number.is(Kind::product) && at < 2; ++at) {
    if (number[at].is(Kind::power) && number[at]->number == base) {
      return Rescaled{at_most(1, number[1 - at]), of(number[1 - at]) + number[at][0]};
    }
  }
  const bool is_quotient = number.is(Kind::quotient) && number[1].is_constant();
  const Term& above = is_quotient ? number[0] : number;
  const FastInt below = is_quotient ? number[1]->number : 1;
  const Node sum = as_sum(above);
  FastInt common = sum.number;
  std::ranges::for_each(sum.factors, [&](const FastInt& factor) { common = gcd(common, factor); });
  if ((common == 1 && below == 1) || !shifts_exactly(common) || !shifts_exactly(below)) {
    return std::nullopt;
  }
  return Rescaled{at_most(1, above) && divides(below, above), of(above / common) + of(common) - of(below)};
}

Term definition_of(const Term& atom) {
  const FastInt& base = atom->number;
  if (atom.is(Kind::variable)) {
    return truth(true);
  }
  const Term& x = atom[0];
  const auto holds_if = [&](const Term& test) { return (equal(atom, 1) && test) || (equal(atom, 0) && !test); };
  switch (atom->kind) {
    case Kind::quotient:
    case Kind::remainder: return division_fact(atom);
    case Kind::product: return ratio_fact(atom);
    case Kind::power:
      return x.is(Kind::valuation) && x->number == base ? implies(at_most(1, x[0]), at_most(atom, x[0])) : truth(true);
    case Kind::ilog: {
      const Term power = apply(Kind::power, {atom}, base);
      return (at_most(power, x) && below(x, base * power)) || (below(x, 1) && equal(power, 1) && equal(atom, 0));
    }
    case Kind::valuation: {
      const std::optional<Rescaled> plainer = rescaled(atom);
      return plainer ? implies(plainer->condition, equal(atom, plainer->value)) : truth(true);
    }
    case Kind::root:
      return (at_most(atom * atom, x) && at_most(x, atom * atom + 2 * atom)) || (below(x, 0) && equal(atom, 0));
    case Kind::gcd:
      return implies(at_most(1, x), at_most(1, atom) && at_most(atom, x)) &&
             implies(at_most(1, atom[1]), at_most(1, atom) && at_most(atom, atom[1]));
    case Kind::minimum: return at_most(atom, x) && at_most(atom, atom[1]) && (equal(atom, x) || equal(atom, atom[1]));
    case Kind::maximum: return at_most(x, atom) && at_most(atom[1], atom) && (equal(atom, x) || equal(atom, atom[1]));
    case Kind::absolute: return equal(atom, x) || equal(atom, 0 - x);
    case Kind::choice: return (x && equal(atom, atom[1])) || (!x && equal(atom, atom[2]));
    case Kind::is_prime: return implies(equal(atom, 1), at_most(2, x));
    case Kind::is_square: return holds_if(equal(x, apply(Kind::root, {x}) * apply(Kind::root, {x})));
    case Kind::is_power: return holds_if(equal(x, apply(Kind::power, {apply(Kind::ilog, {x}, base)}, base)));
    case Kind::is_digit: {
      const Term size = apply(Kind::absolute, {atom[1]});
      return (equal(atom, 1) && within(x, Range{0, base - 1}) && at_most(x, size)) ||
             (equal(atom, 0) && !equal(x, size % base));
    }
    default: return truth(true);
  }
}

std::optional<Term> broken_fact(const Valuation& values, const std::set<FastInt>& moduli) {
  return FactFinder(values, moduli).find();
}

}  // namespace jugada::patterns
