#pragma once

/// A tally is a count worked out the way a person would, for an explanation. It is checked against `count`.

#include <array>
#include <cstddef>
#include <optional>
#include <variant>
#include <vector>

#include "jugada/frog/count.hpp"
#include "jugada/frog/proof.hpp"
#include "jugada/lattice/counting.hpp"
#include "jugada/lattice/polygon.hpp"

namespace jugada::frog {

/// At every reachable point, form·p = step * j + offset for some integer j.
struct Axis {
  Vector form;
  Int step;
  Int offset;
  lattice::Interval values;   // The form takes these in the region.
  lattice::Interval indices;  // j takes these accordingly. The interval may be empty.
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
  std::vector<Class> classes;  // There is one for each residue of j.
};

/// The reachable points are origin + j * direction, and these are the runs of j in the region. The direction is empty
/// if the frog cannot move.
struct LineTally {
  Vector origin;
  Vector direction;
  std::vector<lattice::Interval> runs;
};

/// The region is a box in the indices of as many forms as there are coordinates, and all its points are reachable.
struct ProductTally {
  std::vector<Axis> axes;
};

/// Counts the reachable points of the region, by the values of one coordinate.
struct SliceTally {
  struct Slice {
    lattice::Interval values;
    Int count;
    /// In the plane, they hold the values of the other coordinate, unless they are many.
    std::vector<lattice::Interval> runs;
  };
  std::size_t axis = 0;
  Int step;  // It separates the values within a run.
  std::vector<Slice> slices;
};

/// The count is a formula's value, where n stands for a number of the region or for the limit.
struct FormulaTally {
  lattice::Formula formula;
  Int n;
  bool is_limit = false;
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

/// The reachable points are origin + j * basis[0] + k * basis[1], and the region is an ellipse: for each j of
/// `columns`, (scale * k - middle(j))^2 <= spread(j). Both polynomials go from the constant term up.
struct EllipseTally {
  Vector origin;
  std::vector<Vector> basis;
  lattice::Interval columns;
  Int scale;
  Vector middle;
  Vector spread;
};

struct Tally {
  using Method = std::variant<EndlessTally, GapTally, BoxTally, ProductTally, LineTally, SliceTally, StripTally,
                              EllipseTally, FormulaTally>;

  Method method;
  /// Outside a group, if the region has few holes, the method counts every point that keeps the invariants and the
  /// inequalities, and these are to be taken away.
  std::optional<std::vector<Vector>> holes;
};

/// Returns the simplest method that applies, in the coordinates of the proof. Requires no walls, and a count that is no
/// formula. Throws `std::logic_error` if it does not come to the answer's count.
Tally tally(const Frog& frog, const Region& region, const Proof& proof, const CountAnswer& answer, Budget& budget);

}  // namespace jugada::frog
