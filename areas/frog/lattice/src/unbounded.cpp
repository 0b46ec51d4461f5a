#include "unbounded.hpp"

#include <algorithm>

#include "counter.hpp"
#include "jugada/lattice/cone.hpp"
#include "jugada/lattice/lattice.hpp"

namespace jugada::lattice {
namespace {

/// Keeps the same integer values of the sides, with n as one more coordinate and with no line left in the polyhedron.
void make_pointed(System& system, Budget& budget) {
  system.rests.append(Row(system.rests.columns()));  // This is the side n >= 0.
  std::vector<Vector> columns = system.normals.transposed().to_vectors();
  std::ranges::for_each(columns, [](Vector& column) { column.emplace_back(); });
  Vector slopes;
  for (std::size_t side = 0; side < system.rests.rows(); ++side) {
    slopes.push_back(std::exchange(system.rests[side][system.rests.columns() - 2], 0).exact());
  }
  if (!is_zero(slopes)) {
    slopes.back() = 1;
    columns.push_back(slopes);
  }
  system.normals = Matrix(Lattice(columns, slopes.size(), budget).basis(), slopes.size()).transposed();
}

/// Bounds a pointed polyhedron without taking its last integer point. If it has one, it has one that is a mean of
/// vertices plus at most `dimension` edges. On each of those, a side's value is a minor of the system, which
/// Hadamard's inequality bounds; and the new side caps the sum of those values.
void cap(System& system, const Matrix& offsets) {
  FastInt farthest = 1;
  for (std::size_t row = 0; row < offsets.rows(); ++row) {
    std::ranges::for_each(offsets[row], [&](const FastInt& entry) { farthest = std::max(farthest, abs(entry)); });
  }
  Row normal(system.dimension());
  Row rest(system.rests.columns());
  Row lengths(system.dimension(), 1);
  FastInt constants = 1;
  for (std::size_t side = 0; side < system.normals.rows(); ++side) {
    add_multiple(normal, -1, system.normals[side]);
    add_multiple(rest, -1, system.rests[side]);
    for (std::size_t axis = 0; axis < lengths.size(); ++axis) {
      lengths[axis] += abs(system.normals[side][axis]);
    }
    std::ranges::for_each(system.rests[side], [&](const FastInt& entry) { constants += abs(entry) * farthest; });
  }
  FastInt bound = (constants + std::ssize(lengths)) * static_cast<std::int64_t>(system.normals.rows());
  std::ranges::for_each(lengths, [&](const FastInt& length) { bound *= length; });
  rest.back() += bound;
  system.normals.append(normal);
  system.rests.append(rest);
}

}  // namespace

Extent extent_of(const System& system, const Matrix& offsets, Budget& budget) {
  if (dual_cone(system.normals, budget).is_origin()) {
    return Extent::bounded;
  }
  System bounded = system;
  make_pointed(bounded, budget);
  cap(bounded, offsets);
  return Counter(bounded, offsets, budget).at(0) > 0 ? Extent::endless : Extent::unbounded_with_no_point;
}

}  // namespace jugada::lattice
