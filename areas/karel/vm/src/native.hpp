#pragma once

/// The native tier runs the built part of a graph as machine code.
///
/// The graph is cut into trees. A tree's *head* is a node that several others lead to, and only there is the state in
/// its registers exact and the instruction limit tested. Below a head, the steps, the actions and Karel's moves are
/// sums known when compiling. A node that cannot run stops the code with nothing changed, as in the fused tier.

#include <cstdint>
#include <memory>
#include <optional>

#include "graph.hpp"
#include "registers.hpp"

namespace jugada::karel::vm {

/// Holds what may still be spent, counted down.
struct Allowance {
  std::int64_t steps = 0;
  PerAction<std::int64_t> actions;
};

/// Describes a return that has not yet closed its frame.
struct Return {
  Direction direction = Direction::north;
  std::int32_t result = 0;
};

class NativeCode {
 public:
  /// Marks the heads with `Node::entry`. Returns null if this processor or this system does not allow it.
  static std::unique_ptr<NativeCode> compile(Graph& graph);

  NativeCode() = default;
  NativeCode(const NativeCode&) = delete;
  NativeCode& operator=(const NativeCode&) = delete;
  virtual ~NativeCode() = default;

  /// Runs from a head, and never past the allowance. It stops at a node, or else inside a return.
  virtual std::optional<Return> run(Registers& registers, Allowance& allowance) const = 0;
};

#ifndef JUGADA_NATIVE
inline std::unique_ptr<NativeCode> NativeCode::compile(Graph& /*graph*/) { return nullptr; }
#endif

}  // namespace jugada::karel::vm
