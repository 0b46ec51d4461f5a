#include "polynomial.hpp"

#include <algorithm>
#include <utility>

namespace jugada::sequences {
namespace {

/// Divides by x - root in place, and returns the remainder. The coefficients go from the highest power down.
Int divide_by_root(std::vector<Int>& coefficients, const Int& root) {
  for (std::size_t index = 1; index < coefficients.size(); ++index) {
    coefficients[index] += root * coefficients[index - 1];
  }
  Int remainder = std::move(coefficients.back());
  coefficients.pop_back();
  return remainder;
}

}  // namespace

Polynomial trimmed(Polynomial polynomial) {
  while (!polynomial.empty() && polynomial.back() == 0) {
    polynomial.pop_back();
  }
  return polynomial;
}

Polynomial scaled(Polynomial polynomial, const Rational& factor) {
  std::ranges::for_each(polynomial, [&](Rational& coefficient) { coefficient *= factor; });
  return polynomial;
}

Polynomial product(const Polynomial& a, const Polynomial& b) {
  Polynomial result(a.size() + b.size());
  for (std::size_t i = 0; i < a.size(); ++i) {
    for (std::size_t j = 0; j < b.size() && a[i] != 0; ++j) {
      result[i + j] += a[i] * b[j];
    }
  }
  return trimmed(std::move(result));
}

Rational value_of(const Polynomial& polynomial, const Rational& at) {
  Rational value;
  for (std::size_t power = polynomial.size(); power-- > 0;) {
    value = value * at + polynomial[power];
  }
  return value;
}

Rational content_of(const Polynomial& polynomial) {
  Int numerator;
  Int denominator = 1;
  for (const Rational& coefficient : polynomial) {
    numerator = gcd(numerator, coefficient.get_num());
    denominator = lcm(denominator, coefficient.get_den());
  }
  return fraction(numerator * sgn(polynomial.back()), denominator);
}

/// Scaled by the leading coefficient, the rational roots are integers. If all roots are real, Newton's method from
/// above never passes the largest, so passing it shows that some root is not rational.
std::optional<std::vector<Root>> rational_roots(const Polynomial& polynomial) {
  const Polynomial whole = scaled(polynomial, 1 / content_of(polynomial));
  const Int scale = whole.back().get_num();
  std::vector<Int> monic{1};
  for (Int factor = 1; monic.size() < whole.size(); factor *= scale) {
    monic.emplace_back(whole[whole.size() - 1 - monic.size()].get_num() * factor);
  }
  const Int sum_of_squares =
      monic.size() < 2 ? Int() : Int(monic[1] * monic[1] - 2 * (monic.size() < 3 ? 0 : monic[2]));
  if (sum_of_squares < 0) {
    return std::nullopt;
  }
  std::vector<Root> roots;
  for (Int guess = sqrt(sum_of_squares); monic.size() > 1;) {
    std::vector<Int> quotient = monic;
    if (const Int value = divide_by_root(quotient, guess); value != 0) {
      const Int slope = divide_by_root(quotient, guess);
      if (value < 0 || slope <= 0) {
        return std::nullopt;
      }
      guess -= ceil_div(value, slope);
      continue;
    }
    monic = std::move(quotient);
    if (const Rational root = fraction(guess, scale); roots.empty() || roots.back().value != root) {
      roots.push_back({root});
    } else {
      ++roots.back().multiplicity;
    }
  }
  return roots;
}

std::optional<std::vector<Rational>> solve_system(std::vector<std::vector<Rational>> rows) {
  for (std::size_t column = 0; column < rows.size(); ++column) {
    const auto pivot = std::find_if(rows.begin() + static_cast<std::ptrdiff_t>(column), rows.end(),
                                    [&](const std::vector<Rational>& row) { return row[column] != 0; });
    if (pivot == rows.end()) {
      return std::nullopt;
    }
    std::swap(*pivot, rows[column]);
    rows[column] = scaled(rows[column], 1 / rows[column][column]);
    for (std::size_t other = 0; other < rows.size(); ++other) {
      const Rational factor = other == column ? Rational() : rows[other][column];
      for (std::size_t at = column; at <= rows.size() && factor != 0; ++at) {
        rows[other][at] -= factor * rows[column][at];
      }
    }
  }
  std::vector<Rational> solution(rows.size());
  std::ranges::transform(rows, solution.begin(), [](const std::vector<Rational>& row) { return row.back(); });
  return solution;
}

}  // namespace jugada::sequences
