#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "jugada/core/budget.hpp"
#include "jugada/lattice/lattice.hpp"

namespace jugada::lattice {

/// Says how many times each generator is taken.
using Exponents = std::vector<std::int64_t>;

/// Returns a few bits for each of the first entries, which say how large `sign` times it is. If one monomial divides
/// another, the second has all the bits of the first. Only the first `axes` entries count.
std::uint64_t sizes_of(const Exponents& exponents, std::size_t axes, int sign = 1);

/// Returns the least multiplicities of the generators whose sum, up to the lattice of the lines, can also be written
/// with more of an earlier generator and the same of those before it. The requirements are those of `decompose`.
/// Returns nothing if the relations are so long that the semigroup has 10^15 pieces or more.
std::optional<std::vector<Exponents>> leading_terms(const std::vector<Vector>& generators,
                                                    const std::vector<Vector>& lines, std::size_t dimension,
                                                    Budget& budget);

}  // namespace jugada::lattice
