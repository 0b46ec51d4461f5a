#pragma once

/// These word the arguments that a pupil can check, one template for each kind of fact.

#include <string>

#include "argument_wording.hpp"

namespace jugada::commands::solution {

/// Says why the frog, under its limit, gets to none of the verdict's targets, as far as the verdict shows it.
Text of_verdict(const frog::Frog& frog, const facts::Verdict& verdict);
Text of_obstacle(const frog::Frog& frog, const facts::Points& targets, const facts::Obstacle& obstacle);

/// `move` is how far the frog has to go.
Text of_exchange(const facts::Exchange& exchange, const Int& move);

Message idea_of(const facts::Residue& residue);
/// Returns "Each jump changes x + y by ±1 or ±3, so it changes the colour", after painting the points.
Message alternating_colours(const frog::Frog& frog, const frog::Vector& form);
Message colour_of(const Int& value);

/// Returns what each jump does to each invariant, and what always holds therefore.
Message invariants_hold(const frog::Frog& frog, const std::vector<lattice::Congruence>& invariants);
/// Says which points a frog reaches whose jumps are all reversible, in both directions. The idea states the
/// conditions that the body speaks of.
Text of_lattice(const frog::Frog& frog, const facts::Triangular& lattice);

/// In these, `total` is the count, or its formula.
Text of_count(const frog::Frog& frog, const facts::RegionCount& count, bool has_jumps, const std::string& total);
Text of_count(const frog::Frog& frog, const facts::ProductCount& count, const std::string& total);
Text of_count(const frog::Frog& frog, const facts::MultisetCount& count, const std::string& total);
Text of_count(const frog::Frog& frog, const facts::SwapCount& count, const std::string& total);
Text of_count(const frog::Frog& frog, const facts::CoinCount& count, const std::string& total);
Text of_count(const frog::Frog& frog, const facts::BoardCount& count, const std::string& total);
Text of_count(const frog::Frog& frog, const facts::ListCount& count, bool has_region, const std::string& total);

/// Returns the point after taking each jump as often as its letter says, like `(p + 2q, 2p + q)`.
Message where_it_ends(const frog::Vector& start, const facts::Points& jumps, const std::vector<std::string>& letters);

/// These show the lists, and draw no conclusion.
report::Document pen_table(const facts::Pen& pen);
report::Paragraph layer_lines(const frog::Frog& frog, const facts::Layers& layers);

/// Shows the least amount of each class, with more columns on its right, and proves that it is the least.
report::Document least_amounts_proof(const facts::CoinTable& table, const report::Table& more);

}  // namespace jugada::commands::solution
