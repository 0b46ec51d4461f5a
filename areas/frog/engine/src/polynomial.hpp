#pragma once

#include <cstddef>
#include <cstdint>
#include <map>
#include <optional>
#include <vector>

#include "jugada/lattice/counting.hpp"

namespace jugada::frog {

/// Represents a polynomial in the coordinates of a point and in n, with rational coefficients.
class Polynomial {
 public:
  static constexpr std::uint8_t kParameter = 255;

  Polynomial() = default;
  explicit Polynomial(const Rational& constant) { add({}, constant); }
  /// Makes a multiple of one coordinate, or of n.
  Polynomial(const Rational& coefficient, std::uint8_t axis) { add({axis}, coefficient); }

  /// Returns *this + times * other.
  Polynomial plus(int times, const Polynomial& other) const;
  /// Too many terms, or too high a degree, is `LimitReached`.
  Polynomial times(const Polynomial& other, Budget& budget) const;

  /// Returns a bound on its absolute value at the integer points of a polyhedron, if that bounds its variables and
  /// neither has n.
  std::optional<Int> largest_in(const lattice::Polyhedron& polyhedron, Budget& budget) const;

  /// Returns a polynomial with integer coefficients that is not negative exactly at the integer points where this one
  /// is at least zero, or above zero if `is_strict`.
  Polynomial as_condition(bool is_strict) const;
  /// Keeps the part of the cell where it is not negative. Requires integer coefficients, and no n if it is curved.
  void cut(lattice::Cell& cell) const;

 private:
  /// It lists its axes in ascending order, each as many times as its exponent.
  using Monomial = std::vector<std::uint8_t>;

  void add(const Monomial& monomial, const Rational& coefficient);

  std::map<Monomial, Rational> terms_;  // None is zero.
};

}  // namespace jugada::frog
