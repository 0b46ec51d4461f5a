#include "system.hpp"

#include "jugada/core/contract.hpp"

namespace jugada::lattice {

System::System(const Family& family, const Polyhedron& polyhedron)
    : directions(family.rays, polyhedron.dimension),
      normals(0, family.rays.size() + family.lines.size()),
      rests(0, polyhedron.dimension + 2) {
  expects(family.offsets.rows() == 0 || family.offsets.columns() == polyhedron.dimension,
          "offsets.columns() == dimension");
  for (const Vector& line : family.lines) {
    expects(line.size() == polyhedron.dimension, "line.size() == dimension");
    directions.append(to_row(line));
  }
  for (const Inequality& side : polyhedron.sides) {
    expects(side.coefficients.size() == polyhedron.dimension, "coefficients.size() == dimension");
    Row rest = to_row(side.coefficients);
    rest.emplace_back(side.slope);
    rest.emplace_back(side.constant);
    normals.append(directions.times(rest));
    rests.append(rest);
  }
  const Matrix axes = Matrix::identity(dimension());
  for (std::size_t ray = 0; ray < family.rays.size(); ++ray) {
    normals.append(axes[ray]);
    rests.append(Row(rests.columns()));
  }
}

Polyhedron System::at(RowView offset) const {
  Polyhedron polyhedron{dimension()};
  for (std::size_t side = 0; side < normals.rows(); ++side) {
    polyhedron.cut({to_vector(normals[side]), (dot(offset, rests[side]) + rests[side].back()).exact()});
  }
  return polyhedron;
}

}  // namespace jugada::lattice
