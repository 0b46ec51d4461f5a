#pragma once

/// Counts the points of a simple region that keep some invariants. Each returns nothing if the region has another
/// shape.

#include <optional>
#include <vector>

#include "jugada/frog/count_argument.hpp"
#include "jugada/lattice/counting.hpp"

namespace jugada::frog::argument {

/// Represents the points at which each form has the residue that it has at the start.
struct Coset {
  std::vector<lattice::Congruence> invariants;
  Vector start;

  bool contains(const Vector& point) const;
};

std::optional<Box> count_box(const std::vector<lattice::Inequality>& sides, const Coset& coset);
std::optional<Periodic> count_periodic(const std::vector<lattice::Inequality>& sides, const Coset& coset);
/// Counts every integer point of the plane's region.
std::optional<Trapezoid> count_trapezoid(const std::vector<lattice::Inequality>& sides);

/// Lists the region that some cells of the plane make up. Requires no letter n.
std::optional<Columns> count_columns(const std::vector<lattice::Cell>& cells, const Coset& coset, Budget& budget);

}  // namespace jugada::frog::argument
