#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "jugada/core/error.hpp"

namespace jugada::karel {

/// Text to put in place of a range, which may be empty.
struct Fix {
  SourceRange range;
  std::string text;
};

enum class Cause : std::uint8_t {
  // These four are at a word that no program could have there.
  syntax,
  missing_semicolon,
  keyword_as_name,
  extra_word,
  // With the rest, the words are in order, or the message already says all that is wrong with them.
  unknown_language,
  unknown_instruction,
  other_dialect,
  other,
  limit,  // This compiler refuses the size or the nesting, which is no fault of the program.
};

constexpr bool is_syntax(Cause cause) { return cause <= Cause::extra_word; }

struct CompileError : Diagnostic {
  Cause cause = Cause::other;
  /// `compile` gives one only after applying it, and seeing that the program has fewer errors.
  std::optional<Fix> fix;
};

/// Returns the errors' places and messages alone.
inline std::vector<Diagnostic> as_diagnostics(const std::vector<CompileError>& errors) {
  return {errors.begin(), errors.end()};
}

}  // namespace jugada::karel
