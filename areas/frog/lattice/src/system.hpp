#pragma once

#include <cstddef>

#include "jugada/lattice/family.hpp"
#include "jugada/lattice/polyhedron.hpp"

namespace jugada::lattice {

/// Represents a polyhedron in the coordinates λ of a family, which are the multiples of its rays and then of its lines.
/// For the offset p, side i says normals[i]·λ + rests[i]·(p, n, 1) >= 0.
struct System {
  System(const Family& family, const Polyhedron& polyhedron);

  std::size_t dimension() const { return normals.columns(); }
  /// Returns the polyhedron of one offset, at n = 0.
  Polyhedron at(RowView offset) const;

  Matrix directions;  // Holds the rays and the lines.
  Matrix normals;
  Matrix rests;
};

}  // namespace jugada::lattice
