#pragma once

/// A program's functions, as an editor and a debugger see them.

#include <vector>

#include "jugada/karel_lang/compile.hpp"

namespace jugada::karel {

struct Outline {
  SourceRange whole;
  SourceRange name;
  std::vector<SourceRange> parameters;
  SourceRange comment;  // The comments just before it; empty if there are none.
};

/// The definitions that could be read, with or without errors. Prototypes are left out.
std::vector<Outline> outline(const Compilation& source);

/// By pause: whether it is in a function that has `@saltatela` or `@autoSkip` in a comment before it or on its first
/// line. Requires a compilation with no errors.
std::vector<bool> skipped_pauses(const Compilation& source);

}  // namespace jugada::karel
