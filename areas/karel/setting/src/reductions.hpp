#pragma once

#include <functional>

#include "jugada/karel_setting/shape.hpp"

namespace jugada::karel {

/// Takes an edit of the current world. Returns true if it has become the current one.
using Offer = std::function<bool(World edited)>;

/// Goes once through every way of making `current` smaller, which `offer` may replace meanwhile. After a success it
/// goes on from the same place.
void offer_reductions(const World& current, const Shape& shape, const Offer& offer);
/// Offers the deletions of two bands at once, which keep a relation that either alone would break. They are many, so
/// they are a last resort.
void offer_paired_reductions(const World& current, const Shape& shape, const Offer& offer);

/// This part of `offer_reductions` lowers piles.
void offer_lower_piles(const World& current, const Shape& shape, const Offer& offer);

}  // namespace jugada::karel
