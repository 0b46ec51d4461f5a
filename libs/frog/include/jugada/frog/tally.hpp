#pragma once

/// A count worked out the way a person would, for an explanation. It is found apart from `count`, in other coordinates.

#include <array>
#include <cstddef>
#include <variant>
#include <vector>

#include "jugada/frog/count.hpp"
#include "jugada/lattice/polygon.hpp"

namespace jugada::frog {

inline constexpr std::size_t kMostTableRows = 40;

/// At every reachable point, form·p = step * j + offset for some integer j.
struct Axis {
  Vector form;
  Int step;
  Int offset;
  lattice::Interval values;   // Of the form, in the region.
  lattice::Interval indices;  // Of j, accordingly. It may be empty.
};

/// The region holds point + t * direction for every t >= 0, and all of those are reachable.
struct EndlessTally {
  Vector point;
  Vector direction;
};

/// The region holds none of the values that the form takes.
struct GapTally {
  Axis axis;
};

/// The region is a box in (j, k), in which the reachable points are those with k ≡ slope * j + shift.
struct BoxTally {
  struct Class {
    Int j_residue;
    Int j_count;
    Int k_residue;
    Int k_count;
  };
  std::array<Axis, 2> axes;
  Int modulus;
  Int slope;
  Int shift;
  std::vector<Class> classes;  // One for each residue of j.
};

/// The reachable points are origin + j * direction, and these are the runs of j in the region. The direction is empty
/// if the frog cannot move.
struct LineTally {
  Vector origin;
  Vector direction;
  std::vector<lattice::Interval> runs;
};

/// For each x with reachable points in the region, their runs of y, which go in steps of `step`.
struct ColumnTally {
  struct Column {
    Int x;
    std::vector<lattice::Interval> runs;
    Int count;
  };
  Int step;
  std::vector<Column> columns;
};

/// The reachable points are origin + j * basis[0] + k * basis[1], and the region is these strips of (j, k).
struct StripTally {
  struct Part {
    lattice::Strip strip;
    Int count;
  };
  Vector origin;
  std::vector<Vector> basis;
  std::vector<Part> parts;
};

using Tally = std::variant<EndlessTally, GapTally, BoxTally, LineTally, ColumnTally, StripTally>;

/// The simplest of those that applies. Throws `std::logic_error` if it does not come to the answer's count.
Tally tally(const Problem& problem, const CountAnswer& answer, Budget& budget);

}  // namespace jugada::frog
