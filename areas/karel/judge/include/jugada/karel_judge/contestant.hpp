#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "jugada/karel_lang/compile.hpp"

namespace jugada::karel {

/// Whether a source asks for ReKarel, by the ending `.rk` or by an import.
bool asks_for_rekarel(std::string_view name, std::string_view text);

/// A program to be judged, compiled once.
struct Contestant {
  Contestant(std::string label, std::string bytes, DialectChoice choice);

  /// Returns omegaUp's name for its language: `kp`, `kj` or `rk`.
  std::string_view language() const;

  std::string name;
  std::string text;  // The errors and the warnings refer to it.
  Syntax syntax = Syntax::pascal;
  Dialect dialect = Dialect::classic;
  std::optional<VerifiedProgram> program;  // Present exactly when there are no errors and no limit.
  std::vector<Diagnostic> errors;
  std::vector<Diagnostic> warnings;
  bool has_javascript_limits = false;  // It is a `.rk` file.
  std::optional<LimitReached> limit;   // A limit of our compiler, which says nothing of the judge's.
};

}  // namespace jugada::karel
