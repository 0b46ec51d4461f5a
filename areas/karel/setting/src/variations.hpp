#pragma once

/// Makes new worlds from old ones, for `stress`.

#include <functional>

#include "jugada/core/random.hpp"
#include "jugada/karel_setting/shape.hpp"

namespace jugada::karel {

/// Calls `offer` with the worlds at the edges of the shape that a case leads to: the least, those whose last line is
/// repeated up to the wall or to one short of it, and each of them refilled. They need not all have the shape.
void for_each_edge(const Specimen& start, std::size_t origin, const Shape& shape, Random& random,
                   const std::function<void(World)>& offer, Budget& budget);

/// Makes one random edit. The world may lose the shape, and Karel may end up outside it.
void vary(World& world, const Shape& shape, Random& random);

/// Lowers the piles that an edit has left larger than the width, the height or their count, where the shape forbids
/// that.
void bound_piles(World& world, const Shape& shape);

}  // namespace jugada::karel
