#pragma once

/// This is the shell's share in confining a package's scripts on Linux. libs/karel_judge/python/confinement.py does the
/// rest.

#include <string>
#include <vector>

namespace jugada::cli::os {

/// Returns the program of `Process::call_filter`. Throws `CannotConfine`.
std::string script_call_filter();

/// Returns, as `NAME=VALUE`, the only variables that a confined Python starts with: those by which it, or a version
/// manager that stands in for it, finds its files. Python drops them too before it runs a script.
std::vector<std::string> variables_that_start_python();

}  // namespace jugada::cli::os
