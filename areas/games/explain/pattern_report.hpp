#pragma once

#include "jugada/patterns/arguments.hpp"
#include "jugada/report/explanation.hpp"

namespace jugada::commands {

/// Says which heaps lose, and whether that is proven or a conjecture. It is empty if no pattern was found.
Message pattern_sentence(const patterns::Pattern& pattern, const rules::Rule& rule);
/// Gives a pattern that decides as the reason for an answer about one heap.
Message pattern_as_reason(const patterns::Pattern& pattern, const rules::Rule& rule);
/// Adds how to win from the other heaps.
report::Paragraph pattern_verdict(const patterns::Pattern& pattern, const rules::Rule& rule, games::Play play);
report::Explanation explain_pattern(const patterns::Pattern& pattern,
                                    const std::optional<patterns::HeapArgument>& argument, const rules::Rule& rule,
                                    Budget& budget);

/// Returns the first losing heaps of a chain, from its start on.
patterns::Point first_of(const patterns::Chain& chain);

}  // namespace jugada::commands
