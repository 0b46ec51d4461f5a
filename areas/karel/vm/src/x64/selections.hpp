#pragma once

/// On each cell of a walk, "if there is a beeper, pick it" goes a way that no processor can predict. So a conditional
/// that only asks for beepers, and moves at most one, is compiled to a look-up in a table.

#include <array>
#include <vector>

#include "graph.hpp"
#include "x64/roles.hpp"

namespace jugada::karel::vm::x64 {

struct Selection {
  struct Outcome {
    std::int32_t dropped = 0;  // It is -1 for a pick.
    std::uint64_t cost = 0;
  };

  const Node* test = nullptr;  // Its exit begins the conditional.
  Node* join = nullptr;
  std::array<Outcome, 4> outcomes;  // The index is 2 if the pile has beepers, plus 1 if the bag has.
};

/// Builds the nodes at which they join.
std::vector<Selection> find_selections(Graph& graph);

/// Returns the steps that the caller has to charge: those of the longest outcome, since the code gives the rest back.
/// With a full or infinite count, it jumps to `unusual` and changes nothing.
std::int32_t emit_selection(Assembler& a, const Setting& setting, const Selection& selection, const Mem& pile,
                            const Label& table, const Label& unusual);
void emit_table(Assembler& a, const Selection& selection, const Label& table);

}  // namespace jugada::karel::vm::x64
