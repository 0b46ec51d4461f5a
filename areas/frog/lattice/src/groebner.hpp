#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "jugada/core/budget.hpp"
#include "jugada/lattice/lattice.hpp"

namespace jugada::lattice {

/// Says how many times each generator is taken.
using Exponents = std::vector<std::int64_t>;

/// Returns the least multiplicities of the generators whose sum, up to the lattice of the lines, can also be written
/// with more of an earlier generator and the same of those before it. The requirements are those of `decompose`.
/// Returns nothing if the relations are so long that the semigroup has a billion pieces or more.
std::optional<std::vector<Exponents>> leading_terms(const std::vector<Vector>& generators,
                                                    const std::vector<Vector>& lines, std::size_t dimension,
                                                    Budget& budget);

}  // namespace jugada::lattice
