#pragma once

/// These write solutions that a student could hand in.

#include "findings.hpp"
#include "frog_wording.hpp"
#include "jugada/frog/picture.hpp"
#include "jugada/frog/tally.hpp"
#include "jugada/report/document.hpp"

namespace jugada::commands {

/// Adds what the frog reaches: the invariants, and their converse or the holes.
void add_proof(report::Document& document, const frog::Frog& frog, const frog::Proof& proof);
/// Adds the count that follows the proof. Requires the total unless the tally is endless.
void add_tally(report::Document& document, const frog::Frog& frog, const frog::Proof& proof, const frog::Tally& tally,
               const Int& total);
/// Takes the place of both when a search found the count.
void add_search(report::Document& document, const frog::Frog& frog, const frog::SearchLog& log, const Int& total);

/// Returns why the frog cannot get there.
Message reason_text(const frog::Frog& frog, const frog::Vector& target, const frog::Reason& reason);
report::Document explain_reach(const ReachFindings& found);
report::Document explain_gaps(const GapsFindings& found);
report::Document explain_count(const CountFindings& found, bool has_jumps);

/// Adds the answer of `count`, with no reason.
void add_count(report::Document& document, const CountFindings& found, bool has_region, bool has_jumps);

/// Draws the region, the counted points, the holes and the start. It has no form in characters.
report::Figure plot(const frog::Picture& picture, const frog::Vector& start);

}  // namespace jugada::commands
