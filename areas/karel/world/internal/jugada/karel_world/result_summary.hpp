#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

#include "jugada/core/error.hpp"
#include "jugada/karel_world/world.hpp"

namespace jugada::karel {

/// Holds what a result says of a run's end. Unlike `read_result`, it needs no world and takes any judge's words.
struct ResultSummary {
  std::string ending;           // This is the `resultadoEjecucion`, or empty if there is none.
  bool shows_position = false;  // It has `x` or `y`.
  std::optional<Cell> cell;     // It is present if both are numbers that are not negative.
  SourceRange place;            // It is that of the element that has the position, or that should.
};

/// Reads the `<resultados>` that starts at `begin`, which must be inside the text. Throws `InputError` for malformed
/// XML. Places are in the whole text.
ResultSummary read_summary(std::string_view text, std::size_t begin);

}  // namespace jugada::karel
