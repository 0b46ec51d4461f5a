#pragma once

#include <array>
#include <optional>
#include <vector>

#include "jugada/karel_setting/quantity.hpp"

namespace jugada::karel {

/// Returns the rule by which each point's second number follows from its first, if there is one and the second takes at
/// least `least_values` values. Requires numbers from 0 to 2^31.
std::optional<LinearRule> fit_line(Quantity base, const std::vector<std::array<std::int64_t, 2>>& points,
                                   std::size_t least_values);

}  // namespace jugada::karel
