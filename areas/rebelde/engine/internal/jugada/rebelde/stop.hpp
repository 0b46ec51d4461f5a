#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

#include "jugada/rebelde/maze.hpp"

namespace jugada::rebelde {

/// Says what a result says about the end of a Karel program.
struct Stop {
  std::optional<std::string> error;  // Holds the judge's words, whichever they are, unless the program ended well.
  std::optional<Cell> cell;          // It is in the world's coordinates. Only a run with an error may lack it.
};

/// Reads the first `<resultados>` of the text from `offset` on. Throws `InputError`, placed in the whole text.
Stop read_stop(std::string_view text, std::size_t offset = 0);

}  // namespace jugada::rebelde
