#pragma once

#include <string>
#include <vector>

#include "jugada/frog/count.hpp"
#include "jugada/frog/picture.hpp"
#include "jugada/frog/tally.hpp"
#include "jugada/report/document.hpp"

namespace jugada::commands {

/// A solution that a student could hand in: the invariants, their converse, and the count.
report::Document explain_count(const frog::Problem& problem, const frog::CountAnswer& answer, const frog::Tally& tally);

/// The last of those three parts. Requires the total unless the tally is endless.
void add_tally(report::Document& document, const frog::Tally& tally, const Int& total);

/// The region, the counted points and the start. It has no form in characters.
report::Figure plot(const frog::Picture& picture, const frog::Vector& start);

/// `x + y`
std::string form_text(const frog::Vector& coefficients);

}  // namespace jugada::commands
