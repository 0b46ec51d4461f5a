#pragma once

#include <functional>

#include "node.hpp"
#include "setting.hpp"
#include "x64/roles.hpp"

namespace jugada::karel::vm::x64 {

/// For each of the head's cycles, emits code that does at once all the rounds that are sure to go that way within the
/// limits, which may be none. So an endless cycle gets to the limit with exact counts. Requires nothing pending.
void emit_leaps(Assembler& a, const Setting& setting, const Node& head,
                const std::function<bool(const Node*)>& may_visit);

}  // namespace jugada::karel::vm::x64
