#pragma once

/// Declares the example of Rebelde and its solution, as they are in examples/.

namespace jugada::commands {

inline constexpr const char* kRebeldeProgram =
#include "embedded/rebelde_program.inc"
    ;
inline constexpr const char* kRebeldeWorld =
#include "embedded/rebelde_world.inc"
    ;

}  // namespace jugada::commands
