#pragma once

#include <string>
#include <vector>

namespace jugada::commands {

/// Returns one line of a CSV file. A spreadsheet would run a cell that starts like a formula; an apostrophe keeps it
/// text.
std::string csv_line(const std::vector<std::string>& cells);

}  // namespace jugada::commands
