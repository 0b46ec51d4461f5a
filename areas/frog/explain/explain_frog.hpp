#pragma once

/// These write solutions that a student could hand in.

#include "findings.hpp"
#include "frog_wording.hpp"
#include "jugada/frog/picture.hpp"
#include "jugada/frog/tally.hpp"
#include "jugada/report/document.hpp"

namespace jugada::commands {

/// The text of a proof opens with its answer. That of a computation goes after the answer of the next group.
report::Explanation explain_count(const CountFindings& found, bool has_region, bool has_jumps);
report::Explanation explain_reach(const ReachEvidence& evidence);
report::Explanation explain_gaps(const GapsFindings& found);

/// These return the answer alone.
report::Document count_answer(const CountFindings& found, bool has_region, bool has_jumps);
report::Document reach_answer(const ReachEvidence& evidence, bool gives_reason);
Message gaps_answer(const frog::GapsAnswer& answer);

/// These tell what the computer found for a count. The first adds what a frog with no limit reaches.
void add_proof(report::Document& document, const frog::Proof& proof);
/// Adds the count that follows the proof. Requires the total unless the tally is endless.
void add_tally(report::Document& document, const frog::Frog& frog, const frog::Proof& proof, const frog::Tally& tally,
               const Int& total);
/// Takes the place of both when a search found the count.
void add_search(report::Document& document, const frog::Frog& frog, const frog::SearchLog& log, const Int& total);

/// Draws the region, the counted points, the holes and the start. It has no form in characters.
report::Figure plot(const frog::Picture& picture, const frog::Vector& start);

}  // namespace jugada::commands
