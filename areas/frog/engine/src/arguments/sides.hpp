#pragma once

/// Reads a region as the linear inequalities that it is written with. Unlike its cells, they are what a reader sees.

#include <array>
#include <cstddef>
#include <optional>
#include <vector>

#include "jugada/frog/count_argument.hpp"

namespace jugada::frog::argument {

/// Says that a point is origin + Σ variable(i)·basis(i).
struct Chart {
  Vector origin;
  Points basis;
  bool is_natural = false;  // Whether no variable is negative.
};

Chart as_they_are(std::size_t dimension);

struct Sides {
  std::vector<lattice::Inequality> all;  // Their coefficients are primitive, and no two have the same.
  std::optional<std::array<Vector, 2>> sum_of_absolutes;
};

/// Returns nothing unless the region only joins with "and" bounds on linear forms, on their absolute values and maxima,
/// and on one sum of two absolute values.
std::optional<Sides> read_sides(const Region& region, const Chart& chart);

/// Returns the sides in pairs, with a step of 1, if each has its opposite and n leaves something between them.
std::optional<std::vector<Box::Side>> paired(const std::vector<lattice::Inequality>& sides);

/// Returns the ranges of x and y, if the sides are those of a rectangle with no letter n.
std::optional<std::array<lattice::Interval, 2>> rectangle_of(const std::vector<lattice::Inequality>& sides);

/// Adds a side with integer coefficients, or tightens a parallel one. Returns false if the result depends on n, or if
/// the side has no variable and fails.
bool add_side(std::vector<lattice::Inequality>& sides, lattice::Inequality side);

}  // namespace jugada::frog::argument
