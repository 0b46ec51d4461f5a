#pragma once

#include <optional>
#include <string>

#include "jugada/karel_lang/compile.hpp"

namespace jugada::karel {

/// Text to put in place of a range, which may be empty.
struct Fix {
  SourceRange range;
  std::string text;
};

/// The edit that one of the compilation's errors suggests, if it suggests one.
std::optional<Fix> fix_for(const Diagnostic& error, const Compilation& source);

}  // namespace jugada::karel
