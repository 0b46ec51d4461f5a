#pragma once

#include "call.hpp"
#include "jugada/karel_judge/judge.hpp"

namespace jugada::commands {

/// Returns the threads and the Pythons that the judge may use, as `--jobs`, `--trust` and the environment ask.
karel::JudgeServices judge_services(Call& call);

}  // namespace jugada::commands
