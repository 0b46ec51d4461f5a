#pragma once

#include <cstdint>

#include "system.hpp"

namespace jugada::lattice {

enum class Extent : std::uint8_t { bounded, unbounded_with_no_point, endless };

/// An unbounded rational polyhedron holds no integer point or infinitely many. This tells which, over every offset
/// and every n >= 0.
Extent extent_of(const System& system, const Matrix& offsets, Budget& budget);

}  // namespace jugada::lattice
