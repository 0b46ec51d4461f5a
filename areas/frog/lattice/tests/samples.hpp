#pragma once

/// Provides seeded inputs, and the plain enumeration that the fast algorithms are compared with.

#include <vector>

#include "jugada/core/random.hpp"
#include "jugada/lattice/lattice.hpp"

namespace jugada::lattice {

inline Vector random_vector(Random& random, std::size_t dimension, int largest) {
  Vector vector(dimension);
  for (Int& entry : vector) {
    entry = random.between(-largest, largest);
  }
  return vector;
}

inline std::vector<Vector> random_vectors(Random& random, int count, std::size_t dimension, int largest) {
  std::vector<Vector> vectors(count);
  for (Vector& vector : vectors) {
    vector = random_vector(random, dimension, largest);
  }
  return vectors;
}

/// Returns every point with coordinates from -radius to radius, in ascending order.
inline std::vector<Vector> cube(std::size_t dimension, int radius) {
  std::vector<Vector> points{{}};
  for (std::size_t axis = 0; axis < dimension; ++axis) {
    std::vector<Vector> longer;
    for (const Vector& point : points) {
      for (int value = -radius; value <= radius; ++value) {
        longer.emplace_back(point).emplace_back(value);
      }
    }
    points = longer;
  }
  return points;
}

}  // namespace jugada::lattice
