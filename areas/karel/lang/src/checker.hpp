#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

#include "jugada/core/line_index.hpp"
#include "jugada/karel_lang/compile.hpp"
#include "jugada/karel_lang/tree.hpp"

namespace jugada::karel {

/// Says what a name or a call refers to.
struct Binding {
  enum class Kind : std::uint8_t { none, parameter, global, function };
  Kind kind = Kind::none;
  std::uint32_t index = 0;  // It is the parameter, counted from the last; a `Global`; or the function's node.
};

struct Checked {
  std::vector<Binding> bindings;     // They are indexed by node.
  std::vector<CompileError> errors;  // They are in the order of the file.
};

/// Resolves names and applies every rule of the tree's dialect that is not syntax. The tree may hold error nodes.
Checked check(std::string_view text, const LineIndex& lines, const Tree& tree);

}  // namespace jugada::karel
