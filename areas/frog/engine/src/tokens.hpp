#pragma once

#include <cstddef>
#include <string_view>

#include "jugada/core/tokens.hpp"

namespace jugada::frog {

/// A variable is a `name`, and needs no space after it: `xy` is two. A comma between digits is part of a number, as in
/// `x <= 1,500` and `0,5x`, unless it parts two conditions or two arguments. A `y` between two conditions is "and".
Tokens tokenize_region(std::string_view text);

/// Here `y` is the Spanish "and", and `+-` is `±`.
Tokens tokenize_points(std::string_view text, Separators separators);

/// Returns the axis, from 0, of the text of a `name`.
std::size_t axis_of(std::string_view name);

constexpr bool is_function(Sign sign) { return sign >= Sign::absolute && sign <= Sign::root; }
constexpr bool is_relation(Sign sign) {
  return is_comparison(sign) || sign == Sign::in_word || sign == Sign::congruent;
}

}  // namespace jugada::frog
