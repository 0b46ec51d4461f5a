#pragma once

#include "machine.hpp"

namespace jugada::karel::vm {

/// To the end of the run, on the interpreter that defines Karel's behaviour.
Ending run_plain(Machine& machine);

}  // namespace jugada::karel::vm
