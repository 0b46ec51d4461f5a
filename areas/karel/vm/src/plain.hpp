#pragma once

#include "machine.hpp"

namespace jugada::karel::vm {

/// Finishes the run on the interpreter that defines Karel's behaviour.
Ending run_plain(Machine& machine);

}  // namespace jugada::karel::vm
