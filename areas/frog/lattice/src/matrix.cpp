#include "jugada/lattice/matrix.hpp"

#include <algorithm>

#include "jugada/core/contract.hpp"

namespace jugada::lattice {

Row to_row(const Vector& vector) { return Row(vector.begin(), vector.end()); }

Vector to_vector(RowView row) {
  Vector vector(row.size());
  std::ranges::transform(row, vector.begin(), &FastInt::exact);
  return vector;
}

FastInt make_primitive(std::span<FastInt> row) {
  FastInt divisor;
  for (const FastInt& entry : row) {
    divisor = gcd(divisor, entry);
  }
  if (divisor > 1) {
    std::ranges::for_each(row, [&](FastInt& entry) { entry /= divisor; });
  }
  return divisor;
}

Matrix::Matrix(const std::vector<Vector>& rows, std::size_t columns) : rows_(rows.size()), columns_(columns) {
  entries_.reserve(rows_ * columns_);
  for (const Vector& row : rows) {
    expects(row.size() == columns, "vector.size() == dimension");
    std::ranges::for_each(row, [&](const Int& entry) { entries_.emplace_back(entry); });
  }
}

Matrix Matrix::identity(std::size_t size) {
  Matrix matrix(size, size);
  for (std::size_t row = 0; row < size; ++row) {
    matrix[row][row] = 1;
  }
  return matrix;
}

void Matrix::append(RowView row) {
  entries_.insert(entries_.end(), row.begin(), row.end());
  ++rows_;
}

Matrix Matrix::transposed() const {
  Matrix result(columns_, rows_);
  for (std::size_t row = 0; row < rows_; ++row) {
    for (std::size_t column = 0; column < columns_; ++column) {
      result[column][row] = (*this)[row][column];
    }
  }
  return result;
}

std::vector<Vector> Matrix::to_vectors() const {
  std::vector<Vector> vectors(rows_);
  for (std::size_t row = 0; row < rows_; ++row) {
    vectors[row] = to_vector((*this)[row]);
  }
  return vectors;
}

Row Matrix::times(RowView vector) const {
  Row products(rows_);
  for (std::size_t row = 0; row < rows_; ++row) {
    products[row] = dot((*this)[row], vector);
  }
  return products;
}

std::uint32_t PointIndex::hash_of(RowView point) {
  std::uint64_t hash = 0;
  for (const FastInt& coordinate : point) {
    hash = (hash ^ hash >> 29 ^ coordinate.hash()) * 0x9E37'79B9'7F4A'7C15;
  }
  return static_cast<std::uint32_t>(((hash ^ hash >> 32) * 0xBF58'476D'1CE4'E5B9) >> 32);
}

std::size_t PointIndex::slot_of(RowView point) const {
  const std::uint32_t hash = hash_of(point);
  for (std::size_t at = hash;; ++at) {
    at &= slots_.size() - 1;
    const Slot& slot = slots_[at];
    if (slot.number == kFree || (slot.hash == hash && std::ranges::equal(points_[slot.number], point))) {
      return at;
    }
  }
}

void PointIndex::grow() {
  // The points' table doubles at about the same sizes, and is copied when it does.
  memory_.grow(std::uint64_t{slots_.size()} * (sizeof(Slot) + sizeof(FastInt) * points_.columns() * 3 / 4));
  for (const Slot& slot : std::exchange(slots_, std::vector<Slot>(2 * slots_.size()))) {
    if (slot.number != kFree) {
      std::size_t at = slot.hash & (slots_.size() - 1);
      while (slots_[at].number != kFree) {
        at = (at + 1) & (slots_.size() - 1);
      }
      slots_[at] = slot;
    }
  }
}

std::uint32_t PointIndex::insert(RowView point) {
  if (2 * points_.rows() >= slots_.size()) {
    grow();
  }
  Slot& slot = slots_[slot_of(point)];
  if (slot.number == kFree) {
    std::ranges::for_each(point, [&](const FastInt& coordinate) { memory_.grow(coordinate.heap_bytes()); });
    slot = {size(), hash_of(point)};
    points_.append(point);
  }
  return slot.number;
}

}  // namespace jugada::lattice
