#pragma once

/// Splits a region into disjoint convex cells.

#include <cstddef>
#include <vector>

#include "jugada/frog/frog.hpp"
#include "jugada/lattice/counting.hpp"

namespace jugada::frog {

using lattice::Cell;
using lattice::Polyhedron;
using Cells = std::vector<Cell>;

/// Whether it has an integer part or a remainder. Each value of one takes a cell, so its variables need bounds.
bool rounds(const Expression& condition);

/// Splits at every `abs`, `max`, `min` and comparison, and drops the parts whose straight sides leave nothing. Each
/// integer point p of `within` for which p / `fineness` is in the region lies in exactly one cell.
/// Requires no parameter, in it or in `within`, if the region is curved.
Cells cells_of(const Region& region, const Polyhedron& within, Budget& budget, const Int& fineness = 1);
/// A listed point may have fewer coordinates than `within`, which leaves the others free.
Cells cells_of(const Places& places, const Polyhedron& within, Budget& budget);

Cell intersection(Cell cell, const Polyhedron& polyhedron);
/// Returns the parts of the cells in which low <= form·p <= high.
Cells narrowed(Cells cells, const Vector& form, const lattice::Interval& values, Budget& budget);
/// Returns bounds on form·p over all the cells, if there are cells and their straight sides bound it.
std::optional<lattice::Interval> range_over(const Cells& cells, const Vector& form, Budget& budget);

/// Counts the points of some families in some cells. Returns nothing if there are infinitely many.
std::optional<Int> count_in(const std::vector<lattice::Family>& families, const Cells& cells, Budget& budget);
/// Counts those points for every n. Requires no curves. A period or a start past `longest` is `LimitReached`.
std::optional<lattice::Formula> formula_in(const std::vector<lattice::Family>& families, const Cells& cells,
                                           std::size_t longest, Budget& budget);
/// Returns one of those points, however many there are.
std::optional<Vector> some_point_in(const std::vector<lattice::Family>& families, const Cells& cells, Budget& budget);
/// Returns up to `most` of those points, in ascending order. Requires a finite count.
std::vector<Vector> points_in(const std::vector<lattice::Family>& families, const Cells& cells, std::size_t most,
                              Budget& budget);

}  // namespace jugada::frog
