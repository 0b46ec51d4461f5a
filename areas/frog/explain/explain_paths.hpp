#pragma once

#include "findings.hpp"

namespace jugada::commands {

report::Document explain_paths(const PathsFindings& found);

}  // namespace jugada::commands
