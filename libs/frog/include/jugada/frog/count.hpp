#pragma once

/// How many points of a region a frog reaches, using each of its jumps any number of times.
///
///     const Problem aime{parse_jumps("(7,2) (2,7) (-5,-10) (-10,-5)"), {0, 0}, parse_region("|x|+|y| <= 100")};
///     count(aime, budget).points;  // 1373
///
/// It answers on the line and in the plane, for a piecewise-linear region and jumps that form a *group*: each can be
/// undone by others. Then the frog reaches exactly a lattice, and the time is polynomial in the digits of the input.
/// Anything else is `LimitReached`, since other jumps reach only a part of their lattice.

#include <cstddef>
#include <optional>
#include <vector>

#include "jugada/core/budget.hpp"
#include "jugada/frog/region.hpp"
#include "jugada/lattice/lattice.hpp"

namespace jugada::frog {

/// The jumps have the dimension of the start, and the region no more than that.
struct Problem {
  std::vector<Vector> jumps;
  Vector start;
  Region region;  // Where the counted points lie. The frog may leave it on the way.
};

/// A vector, and how many times to take each jump to move by it and by its opposite. Every count is positive.
struct RoundTrip {
  Vector vector;
  lattice::Combination plus;
  lattice::Combination minus;
};

/// Why the frog reaches exactly one lattice, taken from the start.
struct GroupProof {
  std::vector<lattice::Congruence> invariants;  // Every jump keeps them,
  std::vector<RoundTrip> converse;              // and it can move both ways along a basis of their solutions.
};

struct CountAnswer {
  std::optional<Int> points;  // Nothing if there are infinitely many.
  GroupProof proof;
};

CountAnswer count(const Problem& problem, Budget& budget);

inline constexpr std::size_t kMostListed = 100'000;

/// The points counted, in ascending order. More than `kMostListed` is `LimitReached`.
std::vector<Vector> list_points(const Problem& problem, const CountAnswer& answer, Budget& budget);

/// One step each way along each axis: the jumps that reach every integer point.
std::vector<Vector> unit_steps(std::size_t dimension);

/// These check a proof, and a list of points, from the definitions alone. They throw `std::logic_error`.
void verify(const Problem& problem, const GroupProof& proof);
void verify(const Problem& problem, const CountAnswer& answer, const std::vector<Vector>& points);

}  // namespace jugada::frog
