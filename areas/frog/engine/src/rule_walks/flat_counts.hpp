#pragma once

/// Counts walks on a copy of their graph in flat arrays, which is many times faster than on the graph itself. Each
/// function returns nothing for a question that does not suit it.

#include <cstdint>
#include <optional>
#include <vector>

#include "rule_walks/walk_graph.hpp"

namespace jugada::frog {

/// Counts the walks within the limit, modulo a word. It suits jumps that are many more than the graph is deep.
std::optional<Int> count_by_sweeps(WalkGraph& graph, const RuleWalk& walk, const WalksQuestion& question,
                                   Budget& budget);

/// Counts the walks with no repeats and no weights that end on a target, by their number of jumps up to `most`.
std::optional<std::vector<std::uint64_t>> count_unrepeated(WalkGraph& graph, const RuleWalk& walk, bool stops_at_first,
                                                           std::uint64_t most, Budget& budget);

}  // namespace jugada::frog
