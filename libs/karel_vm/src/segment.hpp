#pragma once

/// Runs bytecode on a `Shape` instead of on a machine, to learn what one node has to do.

#include <optional>
#include <vector>

#include "machine.hpp"
#include "node.hpp"
#include "setting.hpp"

namespace jugada::karel {

struct Segment {
  Node node;                      // Not yet linked to others.
  std::vector<Shape> successors;  // In the order of `Node::next`.
  std::optional<Site> site;       // If it ends in a call.
};

/// What the rest of this file requires: the code never runs past its end, and ReKarel's return register only carries a
/// value from an `SRET RET` to the `LRET` after the `CALL`, so the graph needs none. Compiled code is always like that.
bool is_in_standard_form(const VerifiedProgram& program);

/// With `may_copy`, calls are inlined and short repeats unrolled.
Segment read_segment(const Setting& setting, Shape shape, bool may_copy);

/// The shape after the site's call returns.
Shape shape_after(const VerifiedProgram& program, const Site& site, Direction direction);

/// Of the calls inlined in a shape.
Load inlined_load(const VerifiedProgram& program, const Shape& shape);

}  // namespace jugada::karel
