#pragma once

#include "call.hpp"
#include "findings.hpp"

namespace jugada::commands {

Reply as_json(const CountFindings& found, const Call& call);
Reply as_json(const ReachEvidence& evidence, const Call& call);
Reply as_json(const PathsFindings& found, bool repeats_a_move, const Call& call);
Reply as_json(const GapsFindings& found, const Call& call);

}  // namespace jugada::commands
