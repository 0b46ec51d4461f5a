#pragma once

#include <cstddef>
#include <functional>
#include <optional>
#include <vector>

#include "jugada/lattice/counting.hpp"
#include "system.hpp"

namespace jugada::lattice {

/// Represents the points of one offset of a family in a cell whose polyhedron is bounded on it, row by row.
class Sweep {
 public:
  /// A visitor gets the points `origin` + t * `step` for the t of a run, and returns whether to go on.
  using Visit = std::function<bool(RowView origin, RowView step, const Run& run)>;

  Sweep(const System& system, RowView offset, const std::vector<Curve>& curves, Budget& budget);

  Int count();
  /// With no curves, stretches with no point are counted and skipped, so the time depends on the points and the digits.
  void visit(const Visit& take);

 private:
  bool sweep(const Polyhedron& part, std::size_t axis, const Row& origin, const Visit& take);
  bool sweep_plane(const Polyhedron& part, const Interval& columns, Row origin, const Visit& take);
  bool visit_row(RowView origin, Run range, const Visit& take);
  std::optional<Int> count_by_hull();

  const std::vector<Curve>& curves_;
  Budget& budget_;
  Row origin_;
  // There are at least two coordinates, and the widest is the last.
  Matrix directions_;
  Polyhedron polyhedron_;
  std::vector<Int> widths_;  // There are none if the sweep is empty.
  Row differences_;
  std::vector<Run> runs_;
  std::vector<Run> narrowed_;
};

}  // namespace jugada::lattice
