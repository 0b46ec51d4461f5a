#pragma once

/// The `Syntax` of a region can be shown back to the reader, or lowered to an `Expression`.

#include <string>
#include <string_view>
#include <vector>

#include "jugada/core/message.hpp"
#include "jugada/core/syntax.hpp"
#include "jugada/frog/region.hpp"

namespace jugada::frog {

/// Throws an `InputError`, placed in `text`, unless the syntax is a condition.
void require_condition(const Syntax& syntax, std::string_view text);

/// These two throw `InputError`, placed in `text`, or `LimitReached`. The result of the first is a condition.
Syntax parse_syntax(std::string_view text);
Expression lower(const Syntax& condition, std::string_view text);

/// Writes the condition with every bracket that the reading depends on. A long one is cut.
Message condition_text(const Syntax& condition, const std::vector<std::string>& names);

}  // namespace jugada::frog
