#pragma once

/// The families of formulas, which formula.cpp chooses among.

#include <cstddef>
#include <optional>
#include <vector>

#include "jugada/sequences/formula.hpp"

namespace jugada::sequences {

struct Fit {
  Formula formula;
  std::size_t start = 0;       // So many values at the start do not obey it.
  std::size_t parameters = 0;  // So many of the others went into it.

  std::size_t cost() const { return start + parameters; }
};

/// Returns a formula with that recurrence, and with a closed form if there is a short one. That is a sum of polynomials
/// times powers of rational numbers, for each remainder of n. `start` is the index of the recurrence's first value.
Formula solved(const Recurrence& recurrence, const Progression& domain, std::size_t start, Budget& budget);

std::optional<Fit> fit_period(const Progression& domain, Values values);
/// Fits the places of one of two labels with squares, primes, numbers a·b^k + c, and the like.
std::optional<Fit> fit_set(const Progression& domain, Values labels, Budget& budget);
/// Fits a quotient of polynomials.
std::optional<Fit> fit_ratio(const Progression& domain, Values values, Budget& budget);
/// Fits binomials or factorials times a power, perhaps with zeros between them.
std::optional<Fit> fit_binomial(const Progression& domain, Values values, Budget& budget);

/// Multiplies the term by the power that is 1 at `places.first`, and that each step multiplies by `ratio` != 0. Returns
/// nothing if its coefficient would be too long.
std::optional<Term> times_power(Term term, const Rational& ratio, const Progression& places);

std::vector<Term> constant_sum(const Rational& value);

/// Merges the cases that are written alike, and puts last the one with most remainders.
void merge_cases(Formula& formula);

/// Returns the binary digits of the numerator and the denominator together.
std::size_t bits_in(const Rational& value);

}  // namespace jugada::sequences
