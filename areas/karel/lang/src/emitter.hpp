#pragma once

#include <cstdint>
#include <vector>

#include "checker.hpp"
#include "jugada/core/line_index.hpp"
#include "jugada/karel_lang/bytecode.hpp"
#include "jugada/karel_lang/tree.hpp"

namespace jugada::karel {

/// Returns the bytecode of a tree with no errors, instruction for instruction what the dialect's own compiler gives.
/// Nothing is folded or removed, since the judges count steps.
Program emit(std::string_view source, const Tree& tree, const std::vector<Binding>& bindings, const LineIndex& lines);

}  // namespace jugada::karel
