#pragma once

/// Puts in words what a search assumed of a package's worlds.

#include "jugada/karel_setting/search.hpp"
#include "jugada/report/document.hpp"

namespace jugada::commands {

/// Returns a line for each part of the world of which something was assumed.
report::Paragraph assumptions_in_words(const karel::SearchReport& report);

Message action_word(karel::Action action);
Message in_words(const karel::Excess& excess, const karel::Layout& layout);

/// Returns the rule as JSON has it, such as `2*piles+0`.
std::string rule_text(const karel::LinearRule& rule);

}  // namespace jugada::commands
