#pragma once

/// Integer vectors. Every function that takes two requires them to be of one length.

#include <cstddef>
#include <vector>

#include "jugada/core/int.hpp"

namespace jugada::lattice {

using Vector = std::vector<Int>;

Int dot(const Vector& a, const Vector& b);
/// a += times * b
void add_multiple(Vector& a, const Int& times, const Vector& b);
Vector difference(Vector a, const Vector& b);
Vector unit_vector(std::size_t dimension, std::size_t axis);
/// With one more coordinate.
Vector extended(Vector vector, const Int& last);
/// The index of the first non-zero entry, or the length if there is none.
std::size_t lead(const Vector& vector);
Vector negated(Vector vector);
bool is_zero(const Vector& vector);
/// The vector or its opposite, whichever has a positive first non-zero entry.
Vector with_positive_lead(Vector vector);

}  // namespace jugada::lattice
