#pragma once

/// These functions put a run in words.

#include "jugada/karel_vm/run.hpp"
#include "jugada/report/document.hpp"

namespace jugada::commands {

Message state_of(const karel::Robot& robot);
Message cause_of(karel::Outcome outcome, const karel::Limits& limits);

/// Shows the world before and after, and how the run ended.
report::Document show_run(const karel::World& before, const karel::Run& run);

/// Tells, after a run that failed, where Karel stands and which calls are open.
report::Listing failure_details(const karel::VerifiedProgram& program, const karel::Run& run);

/// Returns the arguments that the source passes. A classic call with none still passes a 0, which is left out.
std::vector<std::int32_t> real_arguments(const karel::VerifiedProgram& program, const karel::OpenCall& open);
/// Returns the call as the source would write it: `visita(3)`.
std::string call_text(const karel::VerifiedProgram& verified, const karel::OpenCall& open);
std::string value_text(std::int32_t value, karel::Dialect dialect);

}  // namespace jugada::commands
