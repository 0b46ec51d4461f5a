#pragma once

/// Solves exact linear programs over cones given by generators.

#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>

#include "jugada/core/budget.hpp"
#include "jugada/lattice/matrix.hpp"

namespace jugada::lattice {

/// Represents the sums of any multiples of the lines and non-negative multiples of the rays. Each is a primitive
/// vector.
struct Cone {
  std::vector<Vector> lines;
  std::vector<Vector> rays;

  bool is_origin() const { return lines.empty() && rays.empty(); }
};

/// Returns the c with c·row >= 0 for every row, with no needless generator, by the double description method. For rows
/// that generate a cone, the rays are its facets and the lines are the equations of its span.
Cone dual_cone(const Matrix& rows, Budget& budget);

/// Holds the outcome of `minimize`. Every number in it is multiplied by `scale`, which is positive.
struct LinearSolution {
  enum class Status : std::uint8_t { optimal, infeasible, unbounded };

  Status status = Status::optimal;
  FastInt scale;
  std::vector<std::size_t> basis;  // These are independent generators that span all the others.
  Matrix coordinates;              // Row i gives the weight of `basis[i]` in any vector of that span.
  Row prices;                      // prices·generator <= its cost, and prices·target is the least cost.
};

/// Returns the cheapest weights >= 0 with which the rows of `generators` add up to `target`, by an exact simplex
/// method.
LinearSolution minimize(const Matrix& generators, RowView costs, RowView target, Budget& budget);

/// Holds integer weights >= 0, one for each generator, that add up to `multiple` times a target.
struct ConicCombination {
  Vector weights;
  Int multiple;
};

/// Returns nothing if the target is outside the cone of the generators.
std::optional<ConicCombination> conic_combination(const std::vector<Vector>& generators, const Vector& target,
                                                  Budget& budget);

}  // namespace jugada::lattice
