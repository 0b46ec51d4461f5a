#pragma once

/// A program as an editor and a debugger see it.

#include <cstdint>
#include <string>
#include <vector>

#include "jugada/karel_lang/compile.hpp"

namespace jugada::karel {

struct Outline {
  SourceRange whole;
  SourceRange name;
  std::vector<SourceRange> parameters;
  SourceRange comment;  // The comments just before it; empty if there are none.
};

/// A statement before which a debugger can wait.
struct Statement {
  SourceRange text;
  /// The number of instructions before it, which formatting and translating do not change.
  std::uint32_t address = 0;
};

/// Does what `compile` does, except the search for repairs, which takes far longer than the rest. The errors have no
/// fixes, and one slip may give several.
Compilation compile_without_repairs(std::string bytes, DialectChoice choice = {});

/// Returns the program's pauses, in the order of the text. There are none if it has errors.
std::vector<Statement> statements(const Compilation& source);

/// The definitions that could be read, with or without errors. Prototypes are left out.
std::vector<Outline> outline(const Compilation& source);

/// By pause: whether it is in a function that has `@saltatela` or `@autoSkip` in a comment before it or on its first
/// line. Requires a compilation with no errors.
std::vector<bool> skipped_pauses(const Compilation& source);

}  // namespace jugada::karel
