/// A value c·r^x·s(x) has a second quotient, t₀·t₂/t₁², that depends on neither c nor r. So three values pick the shape
/// s from a list, and the others test it. Here x is n, or n divided by 2 or 3 and rounded down.

#include <algorithm>
#include <array>
#include <cstdlib>
#include <map>
#include <numeric>
#include <utility>

#include "fits.hpp"
#include "jugada/core/number.hpp"
#include "jugada/sequences/notation.hpp"
#include "polynomial.hpp"

namespace jugada::sequences {
namespace {

struct Linear {
  int slope = 0;
  int offset = 0;

  int at(int x) const { return slope * x + offset; }
};

/// Represents what a `Binomial` does, in x.
struct Part {
  Linear top;
  std::optional<Linear> bottom;
  int exponent = 1;
};

/// Represents a product of parts, and of a linear factor to the power 1 or -1.
struct Shape {
  std::vector<Part> parts;
  Linear factor{0, 1};
  int factor_exponent = 1;
};

std::vector<Shape> shapes_with_no_factor() {
  // Of two texts of one length, that of the earlier shape is kept.
  constexpr std::array kOffsets{0, 1, -1, 2, -2, 3, -3, 4, -4};
  std::vector<Shape> shapes;
  for (const int a : kOffsets) {
    for (const int b : kOffsets) {
      for (const auto& [above, below] : {std::pair{2, 1}, {3, 1}, {4, 1}, {4, 2}}) {
        shapes.push_back({{{{above, a}, Linear{below, b}}}});
      }
      shapes.push_back({{{{2, a}, Linear{1, b}, 2}}});
    }
    for (const auto& [slope, exponent] : {std::pair{1, 1}, {1, -1}, {1, 2}, {2, 1}}) {
      shapes.push_back({{{{slope, a}, std::nullopt, exponent}}});
    }
    const Part central{{2, 2 * a}, Linear{1, a}};
    shapes.push_back({{{central.top, central.bottom, -1}}});
    shapes.push_back({{{{3, 3 * a}, Linear{1, a}}, central}});
    shapes.push_back({{{{2, 2 * a}}, {{1, a}, std::nullopt, -1}}});
  }
  return shapes;
}

std::vector<Shape> linear_factors() {
  std::vector<Shape> shapes(1);
  for (int slope = 1; slope <= 3; ++slope) {
    for (int offset = -3; offset <= 5; ++offset) {
      if (std::gcd(slope, offset) == 1) {
        shapes.push_back({{}, {slope, offset}, 1});
        shapes.push_back({{}, {slope, offset}, -1});
      }
    }
  }
  return shapes;
}

/// Returns s(x + advance) / s(x), if s is defined and positive at x. It then is at every later x.
std::optional<Rational> growth_of(const Shape& shape, int x, int advance) {
  Int above = 1;
  Int below = 1;
  bool is_defined = shape.factor.at(x) > 0;
  const auto add_factorial = [&](Linear argument, int exponent) {
    is_defined = is_defined && argument.at(x) >= 0;
    for (int number = argument.at(x) + 1; number <= argument.at(x + advance); ++number) {
      for (int times = 0; times < std::abs(exponent); ++times) {
        (exponent > 0 ? above : below) *= number;
      }
    }
  };
  for (const auto& [top, bottom, exponent] : shape.parts) {
    add_factorial(top, exponent);
    if (bottom) {
      add_factorial(*bottom, -exponent);
      add_factorial({top.slope - bottom->slope, top.offset - bottom->offset}, -exponent);
    }
  }
  (shape.factor_exponent > 0 ? above : below) *= shape.factor.at(x + advance);
  (shape.factor_exponent > 0 ? below : above) *= shape.factor.at(x);
  return is_defined ? std::optional(fraction(above, below)) : std::nullopt;
}

/// Fits the values of one remainder class, none of which is left out as a zero.
class ShapeSearch {
 public:
  static constexpr int kLargestPlace = 1'000'000;
  static constexpr int kLongestStep = 24;

  struct Found {
    Term term;
    std::size_t start = 0;
  };

  /// Requires three values or more, at places within the bounds above, and a divisor of their step.
  ShapeSearch(const Progression& places, const std::vector<const Rational*>& values, int divisor, Budget& budget)
      : places_(places),
        values_(values),
        divisor_(divisor),
        advance_(static_cast<int>(places.step.get_si()) / divisor),
        first_x_(static_cast<int>(floor_div(places.first, divisor).get_si())),
        anchor_(std::min<std::size_t>(values.size() - 3, 16)),
        budget_(budget) {}

  std::optional<Found> best() const {
    constexpr std::size_t kMostBits = 1 << 16;
    const auto three = std::span(values_).subspan(anchor_, 3);
    if (std::ranges::any_of(three, [](const Rational* value) { return *value == 0 || bits_in(*value) > kMostBits; })) {
      return std::nullopt;
    }
    const Rational growth = *three[1] / *three[0];
    const Rational wanted = *three[2] / *three[1] / growth;
    std::multimap<Rational, Shape> factors;
    for (Shape& factor : linear_factors()) {
      if (const std::optional<Rational> own = second_quotient(factor)) {
        factors.emplace(wanted / *own, std::move(factor));
      }
    }
    std::vector<Match> matches;
    for (const Shape& shape : shapes_with_no_factor()) {
      const std::optional<Rational> own = second_quotient(shape);
      for (auto [entry, end] = factors.equal_range(own.value_or(0)); entry != end; ++entry) {
        add_match(matches, {shape.parts, entry->second.factor, entry->second.factor_exponent}, growth);
      }
    }
    std::ranges::stable_sort(matches, {},
                             [](const Match& match) { return std::pair(match.found.start, match.length); });
    // Other matches are mostly the same formula in other words, so a long table tests only a few of them.
    matches.resize(std::min<std::size_t>(matches.size(), 4));
    for (const Match& match : matches) {
      std::size_t index = anchor_;
      while (index + 1 < values_.size() && gives_next(match, index)) {
        ++index;
      }
      if (index + 1 == values_.size()) {
        return match.found;
      }
    }
    return std::nullopt;
  }

 private:
  struct Match {
    Shape shape;
    Rational ratio;
    Found found;
    std::size_t length = 0;
  };

  int x_at(std::size_t index) const { return first_x_ + advance_ * static_cast<int>(index); }

  std::optional<Rational> second_quotient(const Shape& shape) const {
    budget_.spend(512);
    const std::optional<Rational> first = growth_of(shape, x_at(anchor_), advance_);
    return first ? std::optional<Rational>(*growth_of(shape, x_at(anchor_ + 1), advance_) / *first) : std::nullopt;
  }

  bool gives_next(const Match& match, std::size_t index) const {
    budget_.spend(256 + bits_in(*values_[index]) / 8);
    const std::optional<Rational> growth = growth_of(match.shape, x_at(index), advance_);
    return growth && *values_[index] * Rational(*growth * match.ratio) == *values_[index + 1];
  }

  Polynomial in_n(Linear linear) const {
    return trimmed({linear.offset - fraction(linear.slope * floor_mod(places_.first, divisor_), divisor_),
                    fraction(linear.slope, divisor_)});
  }

  void add_match(std::vector<Match>& matches, const Shape& shape, const Rational& growth) const {
    constexpr int kLargestX = 20'000;
    constexpr std::size_t kLongestText = 60;
    Match match{shape, growth / *growth_of(shape, x_at(anchor_), advance_), {.start = anchor_}};
    std::size_t& start = match.found.start;
    while (start > 0 && gives_next(match, start - 1)) {
      --start;
    }
    const int x = x_at(start);
    if (x > kLargestX) {
      return;
    }
    Term term{.numerator = {1}};
    (shape.factor_exponent > 0 ? term.numerator : term.denominator) = in_n(shape.factor);
    Rational value = checked_power(shape.factor.at(x), shape.factor_exponent);
    for (const auto& [top, bottom, exponent] : shape.parts) {
      Int own;
      bottom ? mpz_bin_uiui(own.get_mpz_t(), top.at(x), bottom->at(x)) : mpz_fac_ui(own.get_mpz_t(), top.at(x));
      for (int times = 0; times < std::abs(exponent); ++times) {
        exponent > 0 ? value *= own : value /= own;
      }
      term.binomials.push_back({in_n(top), bottom ? std::optional(in_n(*bottom)) : std::nullopt, exponent});
    }
    term.numerator = scaled(term.numerator, *values_[start] / value);
    const std::optional<Term> whole = times_power(std::move(term), match.ratio, places_.from(start));
    match.length = whole ? length_of(Notation().sum({*whole})) : SIZE_MAX;
    if (match.length <= kLongestText) {
      match.found.term = *whole;
      matches.push_back(std::move(match));
    }
  }

  const Progression& places_;
  const std::vector<const Rational*>& values_;
  int divisor_;
  int advance_;
  int first_x_;
  std::size_t anchor_;  // The three values from here pick the shape, so those before may be irregular.
  Budget& budget_;
};

std::optional<Fit> fit_classes(const Progression& domain, Values values, std::size_t classes, Budget& budget) {
  constexpr std::size_t kParametersOfATerm = 3;  // They are the shape, the coefficient and the base.
  Fit fit{{.kind = Formula::Kind::binomial, .modulus = domain.at(classes) - domain.first}};
  for (std::size_t first = 0; first < classes; ++first) {
    const Progression places{domain.at(first), fit.formula.modulus};
    std::vector<const Rational*> own;
    for (std::size_t index = first; index < values.size(); index += classes) {
      own.push_back(&values[index]);
    }
    Case& entry = fit.formula.cases.emplace_back(Case{{floor_mod(places.first, places.step)}});
    if (std::ranges::all_of(own, [](const Rational* value) { return *value == 0; })) {
      continue;
    }
    std::optional<ShapeSearch::Found> found;
    for (int divisor = 3; divisor >= 1 && !found && places.step <= ShapeSearch::kLongestStep; --divisor) {
      found = places.step % divisor == 0 ? ShapeSearch(places, own, divisor, budget).best() : std::nullopt;
    }
    if (!found || own.size() < found->start + kParametersOfATerm + 2) {
      return std::nullopt;
    }
    entry.sum = {found->term};
    fit.start = std::max(fit.start, found->start == 0 ? 0 : first + classes * (found->start - 1) + 1);
    fit.parameters += kParametersOfATerm;
  }
  fit.formula.domain = domain.from(fit.start);
  merge_cases(fit.formula);
  return fit.parameters == 0 ? std::nullopt : std::optional(std::move(fit));
}

}  // namespace

std::optional<Fit> fit_binomial(const Progression& domain, Values values, Budget& budget) {
  constexpr std::size_t kMostClasses = 3;
  std::optional<Fit> fit;
  if (abs(domain.first) > ShapeSearch::kLargestPlace || domain.at(values.size()) > ShapeSearch::kLargestPlace) {
    return fit;
  }
  for (std::size_t classes = 1; !fit && classes <= kMostClasses && 3 * classes <= values.size(); ++classes) {
    fit = fit_classes(domain, values, classes, budget);
  }
  return fit;
}

}  // namespace jugada::sequences
