#pragma once

/// Declares the example of Rebelde and its plain solution, as they are in examples/, and the course's best one.

namespace jugada::commands {

inline constexpr const char* kRebeldeProgram =
#include "embedded/rebelde_program.inc"
    ;
inline constexpr const char* kRebeldeByDistances =
#include "embedded/rebelde_distances.inc"
    ;
inline constexpr const char* kRebeldeWorld =
#include "embedded/rebelde_world.inc"
    ;

}  // namespace jugada::commands
