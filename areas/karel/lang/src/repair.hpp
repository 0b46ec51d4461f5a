#pragma once

#include <string_view>
#include <vector>

#include "parser.hpp"

namespace jugada::karel {

/// Returns one error for each slip. It mends the errors in turn, on a copy of the text, and reads that again: the
/// errors that go away with one were its echoes, and only a fix that leaves fewer is offered. An error keeps its place.
/// The copies add up to a fixed number of bytes, so the last errors of a long program get no fix.
std::vector<CompileError> with_repairs(std::string_view text, const Parsed& parsed, DialectChoice choice);

/// Returns the errors with no fixes, since a fix that was not tried is never offered.
std::vector<CompileError> without_fixes(std::vector<CompileError> errors);

}  // namespace jugada::karel
