#pragma once

#include <optional>
#include <string>
#include <vector>

#include "jugada/karel_lang/compile.hpp"

namespace jugada::karel {

/// A program to be judged, compiled once.
struct Contestant {
  Contestant(std::string label, std::string bytes, DialectChoice choice);

  std::string name;
  std::string text;  // The errors refer to it.
  Syntax syntax = Syntax::pascal;
  Dialect dialect = Dialect::classic;
  std::optional<VerifiedProgram> program;  // Present exactly when there are no errors.
  std::vector<Diagnostic> errors;
};

}  // namespace jugada::karel
