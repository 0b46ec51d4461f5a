#pragma once

/// Lists the points that a frog lands on, where they are few enough to list by hand.

#include <optional>

#include "jugada/frog/count_argument.hpp"

namespace jugada::frog::argument {

/// Returns the allowed points one jump after some points, or one jump before them, in ascending order.
Points one_jump_from(const Frog& frog, const Points& points, bool goes_back);

/// Returns all that a point leads to, or all that leads to it, with no regard to a limit.
std::optional<Pen> find_pen(const Frog& frog, const Vector& point, bool goes_back);

/// Returns the layers that show that no walk of exactly `length` jumps ends at the target.
std::optional<Layers> find_layers(const Frog& frog, const Vector& target, const Int& length);

/// Requires a question with no letter n.
std::optional<ListCount> count_by_list(const Frog& frog, const Region& region);
/// Requires no letter n, and no region to count in.
std::optional<BoardCount> count_on_board(const Frog& frog);

}  // namespace jugada::frog::argument
