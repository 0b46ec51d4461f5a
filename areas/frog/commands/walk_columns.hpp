#pragma once

#include <string>
#include <vector>

#include "column_formulas.hpp"
#include "frog_input.hpp"

namespace jugada::commands {

/// Returns the columns of a table of walks that obey a linear recurrence, as `LinearColumns` does. There are some only
/// if the positions are few, and `variable` occurs nowhere but in the number of jumps, which is linear in it.
std::vector<LinearColumn> walk_columns(Call& call, FrogCommand command, const Source& jumps,
                                       const std::string& variable, const sequences::Progression& places,
                                       const rules::Constants& others);

}  // namespace jugada::commands
