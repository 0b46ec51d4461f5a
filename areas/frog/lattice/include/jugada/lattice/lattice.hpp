#pragma once

#include <cstddef>
#include <map>
#include <optional>
#include <vector>

#include "jugada/core/budget.hpp"
#include "jugada/core/int.hpp"

namespace jugada::lattice {

using Vector = std::vector<Int>;

Int dot(const Vector& a, const Vector& b);
/// Computes a += times * b.
void add_multiple(Vector& a, const Int& times, const Vector& b);
Vector difference(Vector a, const Vector& b);
Vector unit_vector(std::size_t dimension, std::size_t axis);
/// Returns the vector with one more coordinate.
Vector extended(Vector vector, const Int& last);
/// Returns the index of the first non-zero entry, or the length if there is none.
std::size_t lead(const Vector& vector);
Vector negated(Vector vector);
bool is_zero(const Vector& vector);
/// Returns the vector or its opposite, whichever has a positive first non-zero entry.
Vector with_positive_lead(Vector vector);

/// Says how many times each generator is taken, by its index. Those not taken may be left out.
using Combination = std::map<std::size_t, Int>;

/// Returns how many are taken in all.
Int total_of(const Combination& combination);

/// Says that coefficients·p ≡ 0 modulo `modulus`; with modulus 0, it is an equation.
struct Congruence {
  Vector coefficients;
  Int modulus;

  bool holds_for(const Vector& point) const;
  friend bool operator==(const Congruence&, const Congruence&) = default;
};

/// Represents all the integer combinations of some vectors, in any dimension. Everything takes time polynomial in their
/// digits.
class Lattice {
 public:
  Lattice(const std::vector<Vector>& generators, std::size_t dimension, Budget& budget);

  /// Returns the Hermite normal form: each vector's first non-zero entry is positive and lies to the right of that of
  /// the one before, and the entries above it are smaller and not negative.
  const std::vector<Vector>& basis() const { return basis_; }
  /// Returns an LLL-reduced basis, with positive first entries and in ascending order.
  std::vector<Vector> short_basis(Budget& budget) const;

  /// Returns the point as a combination of the generators, if it is in the lattice. The number of those that it uses is
  /// bounded by their digits, however many they are.
  std::optional<Combination> express(Vector point) const;
  /// Returns the point that differs from this one by a lattice vector, and is the least non-negative in each leading
  /// column.
  Vector reduce(Vector point) const;

  /// Returns conditions that hold together exactly on the lattice: equations first, then prime powers in ascending
  /// order. A modulus too hard to factor stays whole. Coefficients lie in (-m/2, m/2], and the first invertible one is
  /// 1.
  std::vector<Congruence> congruences(Budget& budget) const;

 private:
  void insert(Vector vector, Combination recipe, Budget& budget);
  void add_row(std::size_t row, const Int& times, Vector& vector, Combination& recipe) const;

  std::size_t dimension_;
  std::vector<Vector> basis_;
  std::vector<Combination> recipes_;  // There is one for each vector of the basis.
};

}  // namespace jugada::lattice
