#pragma once

/// Lists of points, regions and heaps are notations that know no constants. These functions work the constants out for
/// them, and leave a text with none as it is.

#include <functional>
#include <string>
#include <string_view>

#include "call.hpp"
#include "jugada/rules/rule.hpp"

namespace jugada::commands {

/// Calls `visit` with each name or keyword of the text, and with each character between them.
void each_word(std::string_view text, const std::function<void(std::string_view word, bool is_name)>& visit);
bool has_word(std::string_view text, const std::function<bool(std::string_view)>& is_wanted);
/// Whether a word is the name, or a product such as `nx` that has it.
bool names_or_multiplies(std::string_view word, std::string_view name);
bool uses_constants(std::string_view text, const rules::Constants& constants);

/// Writes each constant as its value in brackets, for a condition.
std::string with_bracketed_values(std::string_view text, const rules::Constants& constants);
/// Reads a list as the rule language does, and writes its values. A set or a range gives its items. Throws `Refusal`.
std::string with_listed_values(const Source& source, const rules::Constants& constants, rules::Use use, Budget& budget);

}  // namespace jugada::commands
