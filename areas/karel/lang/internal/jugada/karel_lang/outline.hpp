#pragma once

/// Describes a program as an editor and a debugger see it.

#include <cstdint>
#include <string>
#include <vector>

#include "jugada/karel_lang/compile.hpp"

namespace jugada::karel {

struct Outline {
  SourceRange whole;
  SourceRange name;
  std::vector<SourceRange> parameters;
  SourceRange comment;  // It spans the comments just before the definition, and is empty if there are none.
};

/// A debugger can wait before such a statement.
struct Statement {
  SourceRange text;
  /// This is the number of instructions before it, which formatting and translating do not change.
  std::uint32_t address = 0;
};

/// Does what `compile` does, except the search for repairs, which takes far longer than the rest. The errors have no
/// fixes, and one slip may give several.
Compilation compile_without_repairs(std::string bytes, DialectChoice choice = {});

/// Returns the program's pauses, in the order of the text. There are none if it has errors.
std::vector<Statement> statements(const Compilation& source);

/// Returns the definitions that could be read, with or without errors. Prototypes are left out.
std::vector<Outline> outline(const Compilation& source);

/// Returns whether each pause is in a function that has `@saltatela` or `@autoSkip` in a comment before it or on its
/// first line. Requires a compilation with no errors.
std::vector<bool> skipped_pauses(const Compilation& source);

}  // namespace jugada::karel
