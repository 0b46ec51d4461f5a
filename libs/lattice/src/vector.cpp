#include "jugada/lattice/vector.hpp"

#include <algorithm>
#include <utility>

namespace jugada::lattice {

Int dot(const Vector& a, const Vector& b) {
  Int sum = 0;
  for (std::size_t axis = 0; axis < a.size(); ++axis) {
    sum += a[axis] * b[axis];
  }
  return sum;
}

void add_multiple(Vector& a, const Int& times, const Vector& b) {
  for (std::size_t axis = 0; axis < a.size(); ++axis) {
    a[axis] += times * b[axis];
  }
}

Vector negated(Vector vector) {
  for (Int& entry : vector) {
    entry = -entry;
  }
  return vector;
}

bool is_zero(const Vector& vector) {
  return std::ranges::all_of(vector, [](const Int& entry) { return entry == 0; });
}

Vector with_positive_lead(Vector vector) {
  if (vector < Vector(vector.size())) {
    return negated(std::move(vector));
  }
  return vector;
}

}  // namespace jugada::lattice
