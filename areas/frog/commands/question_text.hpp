#pragma once

#include "frog_input.hpp"
#include "jugada/report/document.hpp"

namespace jugada::commands {

/// Returns the document that every answer starts from: one line, with the question as it was read.
report::Document open_with_question(const Call& call, FrogCommand command, const FrogQuestion& question);

}  // namespace jugada::commands
