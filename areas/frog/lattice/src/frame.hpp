#pragma once

#include <cstddef>
#include <functional>
#include <vector>

#include "jugada/lattice/matrix.hpp"

namespace jugada::lattice {

/// Represents a simplicial cone twice: by the inner normals of its facets and by its edges. normals[i]·edges[j] is
/// `index` if i = j, and otherwise 0; `index` is the determinant of the normals, made positive.
struct Frame {
  explicit Frame(std::size_t dimension) : normals(Matrix::identity(dimension)), edges(normals) {}

  /// Puts another normal in one place. `heights` is its dot product with each edge, and is not 0 at `slot`.
  void replace(std::size_t slot, RowView normal, RowView heights);

  Matrix normals;
  Matrix edges;
  FastInt index = 1;
};

struct SignedFrame {
  Frame frame;
  int sign = 1;
};

/// Returns Barvinok's decomposition, on the side of the normals: cones of index 1 whose signed sum, about any common
/// apex, is the given cone, apart from sets that hold a line. In a fixed dimension they are polynomially many in the
/// digits.
std::vector<SignedFrame> unimodular_cones(Frame cone, Budget& budget, Reservation& memory);
/// Visits the same cones, and keeps none.
void each_unimodular_cone(Frame cone, Budget& budget, const std::function<void(SignedFrame&)>& visit);

}  // namespace jugada::lattice
