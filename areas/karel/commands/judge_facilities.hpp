#pragma once

#include "call.hpp"
#include "jugada/karel_judge/facilities.hpp"

namespace jugada::commands {

/// The threads and the Pythons that the judge may use, as `--jobs`, `--trust` and the environment ask.
karel::Facilities judge_facilities(Call& call);

}  // namespace jugada::commands
