#pragma once

/// A run in words.

#include "jugada/karel_vm/run.hpp"
#include "karel/input.hpp"

namespace jugada::commands {

Message state_of(const karel::Robot& robot);
Message cause_of(karel::Outcome outcome, const karel::Limits& limits);

/// The world before and after, and how the run ended.
report::Document show_run(const KarelTask& task, const karel::Run& run);

/// For standard error after a run that failed: the cause at its line, where Karel stands, and the open calls.
std::string describe_failure(const Call& call, const KarelTask& task, const karel::Run& run);

/// Those that the source passes: a classic call with none still passes a 0.
std::vector<std::int32_t> real_arguments(const karel::VerifiedProgram& program, const karel::OpenCall& open);
/// As the source would write it: `visita(3)`.
std::string call_text(const karel::VerifiedProgram& verified, const karel::OpenCall& open);
std::string value_text(std::int32_t value, karel::Dialect dialect);

}  // namespace jugada::commands
