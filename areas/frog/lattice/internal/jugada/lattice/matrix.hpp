#pragma once

/// These are vectors and tables of `FastInt`, for the loops that `Vector` would make slow.

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "jugada/core/budget.hpp"
#include "jugada/core/fast_int.hpp"
#include "jugada/lattice/lattice.hpp"

namespace jugada::lattice {

using Row = std::vector<FastInt>;
using RowView = std::span<const FastInt>;

Row to_row(const Vector& vector);
Vector to_vector(RowView row);
/// Divides by the gcd of the entries, which it returns.
FastInt make_primitive(std::span<FastInt> row);

/// Sums over the length of `a`; `b` may be longer.
inline FastInt dot(RowView a, RowView b) {
  FastInt sum;
  for (std::size_t axis = 0; axis < a.size(); ++axis) {
    sum.add_product(a[axis], b[axis]);
  }
  return sum;
}

/// Computes a += times * b, over the length of `a`.
inline void add_multiple(std::span<FastInt> a, const FastInt& times, RowView b) {
  for (std::size_t axis = 0; axis < a.size(); ++axis) {
    a[axis].add_product(times, b[axis]);
  }
}

/// Holds rows of one length, in one allocation.
class Matrix {
 public:
  Matrix() = default;
  Matrix(std::size_t rows, std::size_t columns) : rows_(rows), columns_(columns), entries_(rows * columns) {}
  Matrix(const std::vector<Vector>& rows, std::size_t columns);
  static Matrix identity(std::size_t size);

  std::size_t rows() const { return rows_; }
  std::size_t columns() const { return columns_; }
  std::span<FastInt> operator[](std::size_t row) { return {entries_.data() + row * columns_, columns_}; }
  RowView operator[](std::size_t row) const { return {entries_.data() + row * columns_, columns_}; }

  /// Requires a row from elsewhere.
  void append(RowView row);
  Matrix transposed() const;
  std::vector<Vector> to_vectors() const;
  /// Returns the dot product of each row with `vector`.
  Row times(RowView vector) const;

 private:
  std::size_t rows_ = 0;
  std::size_t columns_ = 0;
  Row entries_;
};

/// Turns independent rows into an LLL-reduced basis of their lattice, in integers throughout. Polynomial time.
void shorten(Matrix& basis, Budget& budget);

/// Numbers distinct points from 0, in the order in which they are first seen. Its memory counts against the budget.
class PointIndex {
 public:
  PointIndex(std::size_t dimension, Budget& budget) : points_(0, dimension), memory_(budget) {}

  std::uint32_t size() const { return static_cast<std::uint32_t>(points_.rows()); }
  /// The view is valid until the next `insert`.
  RowView operator[](std::uint32_t number) const { return points_[number]; }
  /// Returns the point's number, which is the former `size()` if it is new.
  std::uint32_t insert(RowView point);
  bool contains(RowView point) const { return slots_[slot_of(point)].number != kFree; }
  std::optional<std::uint32_t> find(RowView point) const {
    const std::uint32_t number = slots_[slot_of(point)].number;
    return number == kFree ? std::nullopt : std::optional(number);
  }

 private:
  static constexpr std::uint32_t kFree = 0xFFFF'FFFF;
  struct Slot {
    std::uint32_t number = kFree;
    std::uint32_t hash = 0;
  };

  static std::uint32_t hash_of(RowView point);
  std::size_t slot_of(RowView point) const;
  void grow();

  Matrix points_;
  std::vector<Slot> slots_ = std::vector<Slot>(16);  // It uses open addressing, and is at most half full.
  Reservation memory_;
};

}  // namespace jugada::lattice
