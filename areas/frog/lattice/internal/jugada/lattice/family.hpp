#pragma once

#include <cstddef>
#include <functional>
#include <vector>

#include "jugada/lattice/matrix.hpp"

namespace jugada::lattice {

/// Represents translates of one discrete cone: each offset, plus non-negative integer multiples of the rays, plus any
/// integer multiples of the lines. A point counts once for each way in which it arises. There are at most 9 rays
/// and lines in all, except to count one offset in a bounded polyhedron.
struct Family {
  Matrix offsets;
  std::vector<Vector> rays;
  std::vector<Vector> lines;
};

inline constexpr std::size_t kMostPieces = 4'000'000;
inline constexpr std::size_t kMostGenerators = 128;

/// Returns the semigroup of the sums of generators, plus the lattice of the lines, as families in which each point
/// arises once.
///
/// Among the ways to write a point, it keeps the one with the most of the first generator, then of the second, and so
/// on. Those are the multiplicities that dominate no leading term of a Gröbner basis of the relations. So the first
/// generator is the first ray of every family, and with the cone's edges first, they are the only rays. Requires
/// independent lines, and a linear form that is 0 on them and positive on each generator. More than `kMostPieces`
/// offsets or `kMostGenerators` generators is `LimitReached`.
std::vector<Family> decompose(const std::vector<Vector>& generators, const std::vector<Vector>& lines,
                              std::size_t dimension, Budget& budget);

/// Holds the multiplicities from `low` on, and so many of them. No length is one with no end.
struct Multiples {
  std::int64_t low = 0;
  std::int64_t length = 0;
};

/// Visits the same multiplicities as disjoint boxes, with a side for each generator, and lists no sum. Returns false,
/// having visited none, if the relations are too long.
bool each_box(const std::vector<Vector>& generators, const std::vector<Vector>& lines, std::size_t dimension,
              Budget& budget, const std::function<void(std::span<const Multiples>)>& visit);

}  // namespace jugada::lattice
