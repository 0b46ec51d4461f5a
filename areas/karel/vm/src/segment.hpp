#pragma once

/// Runs bytecode on a `Shape` instead of on a machine, to learn what one node has to do.

#include "graph.hpp"
#include "machine.hpp"

namespace jugada::karel::vm {

/// Checks what the rest of this file requires: the code never runs past its end, and ReKarel's return register only
/// carries a value from an `SRET RET` to the `LRET` after the `CALL`, so the graph needs none. Compiled code is always
/// like that.
bool is_in_standard_form(const VerifiedProgram& program);

/// A block also ends where a jump lands, and has no call.
enum class Extent : std::uint8_t { segment, block };

/// Returns a shape's node, whose successors and site it adds to the graph. With `may_copy`, calls are inlined and short
/// repeats unrolled.
Node read_segment(Graph& graph, const Shape& shape, bool may_copy, Extent extent = Extent::segment);

/// Returns the node after the site's call returns.
Node* node_after(Graph& graph, const Site& site, Direction direction);

/// Returns what the calls inlined in a shape count towards the limits.
CallUsage inlined_usage(const VerifiedProgram& program, const Shape& shape);

}  // namespace jugada::karel::vm
