#pragma once

#include <cstdint>
#include <string_view>
#include <utility>
#include <vector>

#include "checker.hpp"
#include "jugada/core/line_index.hpp"
#include "parser.hpp"

namespace jugada::karel {

/// Holds what one dialect makes of a source.
struct Reading {
  Parsed parsed;  // Its errors include the checker's. Their fixes are guesses that nothing has tried yet.
  std::vector<Binding> bindings;
  bool is_well_formed = false;                // Only the checker has errors.
  std::optional<std::uint32_t> refused_line;  // It is that of `Compilation`.

  bool is_valid() const { return parsed.errors.empty(); }
  /// Reading every word counts for more than any place of the first error.
  std::pair<bool, std::uint32_t> progress() const { return {is_well_formed, parsed.errors.front().range.begin}; }
};

/// Parses and checks the text, in its language and in the dialect that `compile` describes.
Reading read_source(std::string_view text, const LineIndex& lines, DialectChoice choice);

}  // namespace jugada::karel
