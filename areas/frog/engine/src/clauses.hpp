#pragma once

/// A comma in a region has two meanings. One lists numbers that share their bounds, as in `1 <= x, y <= 10`; any other
/// is an "and" that binds more loosely than "or".

#include <cstddef>
#include <cstdint>
#include <string_view>
#include <vector>

#include "jugada/core/tokens.hpp"
#include "region_syntax.hpp"

namespace jugada::frog {

/// Represents what stands between two commas or words: a chain of comparisons, a condition in brackets, or a bare
/// number.
struct Clause {
  enum class Link : std::uint8_t { none, comma, semicolon, comma_and, and_word, or_word, comma_and_or };

  Link link = Link::none;     // It joins this clause to the one before.
  bool follows_space = true;  // A space stands after that link.
  bool is_denied = false;
  bool is_chain = false;  // It is a chain with no brackets around it, so that its ends may be shared.
  Syntax syntax;
};

/// Returns the condition that the clauses make, with only numbers in its chains. Where two readings are likely it
/// throws an `InputError`, placed in `text`, that shows both. `nodes` counts the copies made, up to `kMostTokens`.
Syntax join_clauses(std::vector<Clause> clauses, std::string_view text, std::size_t& nodes);

}  // namespace jugada::frog
