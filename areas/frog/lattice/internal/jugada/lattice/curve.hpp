#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "jugada/lattice/matrix.hpp"

namespace jugada::lattice {

/// Represents a polynomial in the coordinates of a point, with integer coefficients.
struct Curve {
  struct Term {
    FastInt coefficient;
    std::vector<std::uint8_t> axes;  // Each appears as many times as its exponent.
  };
  std::vector<Term> terms;

  std::size_t degree() const;
  FastInt at(RowView point, Budget& budget) const;
  /// Finds the value at `point` and its forward differences along `step`, up to the degree.
  void differences(RowView point, RowView step, Row& result, Budget& budget) const;
};

/// Represents the integers from `first` to `last`.
struct Run {
  FastInt first;
  FastInt last;
};

/// Appends, in order, the runs of t within `range` at which the polynomial with these forward differences at 0 is not
/// negative. Takes a square root for a quadratic, and otherwise O(degree^2) bisections.
void add_runs(RowView differences, const Run& range, std::vector<Run>& runs, Budget& budget);

}  // namespace jugada::lattice
