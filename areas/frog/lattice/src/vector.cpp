#include "jugada/lattice/lattice.hpp"

#include <algorithm>
#include <utility>

#include "jugada/core/contract.hpp"

namespace jugada::lattice {

Int dot(const Vector& a, const Vector& b) {
  expects(a.size() <= b.size(), "a.size() == b.size()");
  Int sum = 0;
  for (std::size_t axis = 0; axis < a.size(); ++axis) {
    mpz_addmul(sum.get_mpz_t(), a[axis].get_mpz_t(), b[axis].get_mpz_t());
  }
  return sum;
}

void add_multiple(Vector& a, const Int& times, const Vector& b) {
  expects(a.size() <= b.size() || times == 0, "a.size() == b.size()");
  for (std::size_t axis = 0; axis < a.size() && times != 0; ++axis) {
    mpz_addmul(a[axis].get_mpz_t(), times.get_mpz_t(), b[axis].get_mpz_t());
  }
}

Vector difference(Vector a, const Vector& b) {
  add_multiple(a, -1, b);
  return a;
}

Vector unit_vector(std::size_t dimension, std::size_t axis) {
  expects(axis < dimension, "axis < dimension");
  Vector vector(dimension);
  vector[axis] = 1;
  return vector;
}

Vector extended(Vector vector, const Int& last) {
  vector.push_back(last);
  return vector;
}

std::size_t lead(const Vector& vector) {
  return std::ranges::find_if(vector, [](const Int& entry) { return entry != 0; }) - vector.begin();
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
