#pragma once

/// A fuzz target gives any bytes to a parser. Refusing them, with `InputError` or `LimitReached`, is fine. A crash,
/// any other exception or a failed `ensure` is a finding.

#include <string>
#include <string_view>

#include "jugada/core/budget.hpp"
#include "jugada/core/error.hpp"
#include "jugada/core/text.hpp"

namespace jugada::fuzz {

/// Each target defines it.
void try_input(std::string_view bytes);

/// As a command would hand the bytes to a parser.
inline std::string as_text(std::string_view bytes) { return decode_text(std::string(bytes)).text; }

/// For what a target does with an input that parses.
inline Budget small_budget() { return Budget(Budget::Seconds(0.02), 64 << 20); }

inline void check_place(SourceRange range, std::string_view text) {
  ensure(range.begin <= range.end && range.end <= text.size(), "a place lies inside its text");
}

/// Runs `read`, which parses `text`. A refusal must have words, and may only point inside the text.
template <typename Read>
void attempt(std::string_view text, Read read) {
  try {
    read();
  } catch (const InputError& error) {
    ensure(!to_text(error.message, Language::es).empty(), "a refusal says why");
    check_place(error.range.value_or(SourceRange()), text);
  } catch (const LimitReached& limit) {
    ensure(!to_text(limit.message, Language::es).empty(), "a limit says which");
  }
}

}  // namespace jugada::fuzz
