#pragma once

#include "jugada/core/line_index.hpp"
#include "jugada/karel_judge/judge.hpp"

namespace jugada::commands {

/// Returns a verdict's letters and their meaning.
Message in_words(karel::Verdict verdict);

/// Says why a case was not accepted.
Message reason_for(const karel::CaseResult& result, const karel::Limits& limits, const LineIndex& source);

}  // namespace jugada::commands
