#pragma once

#include <functional>

#include "jugada/karel_setting/shape.hpp"

namespace jugada::karel {

/// A test throws this to end a descent at one of its limits.
struct DescentEnded {};

struct Descent {
  World world;
  bool is_minimal = false;  // No edit makes it smaller. If this is false, a limit came first.
};

/// Makes a world smaller, one edit at a time, while it keeps the shape. The world comes from the case of index
/// `origin`. Each smaller world that `is_taken` accepts becomes the current one.
Descent shrink_world(World start, std::size_t origin, const Shape& shape, Reach reach,
                     const std::function<bool(const World&)>& is_taken, Budget& budget);

}  // namespace jugada::karel
