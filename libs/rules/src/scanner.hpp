#pragma once

#include <set>
#include <string>
#include <string_view>

#include "jugada/core/tokens.hpp"
#include "jugada/rules/rule.hpp"

namespace jugada::rules {

/// Every word is a `name`, but for `mod` after an operand. A line end is a semicolon unless the line goes on: inside
/// brackets, and before a clause or a connective that is not in `head`. Throws `InputError`.
Tokens scan_rule(std::string_view text, Use use, const std::set<std::string>& head);

}  // namespace jugada::rules
