#pragma once

/// These count walks state by state. The answers are those of `count_paths`, with the count not yet reduced.

#include <cstdint>
#include <optional>

#include "jugada/frog/paths.hpp"
#include "state_space.hpp"

namespace jugada::frog {

/// Returns nothing if there are more than `most_states`, and the first of them show no loop on a counted walk.
std::optional<PathsAnswer> ordered_walks(const SearchProblem& problem, const PathsQuestion& question,
                                         std::uint64_t most_states, Budget& budget);

/// Returns nothing if there are more than `most_states`. Requires no reversible jump.
std::optional<PathsAnswer> unordered_walks(const SearchProblem& problem, const PathsQuestion& question,
                                           std::uint64_t most_states, Budget& budget);

/// Returns the ordered walks with the fewest jumps. Returns nothing if there are more than `most_states` nearer than
/// any target.
std::optional<PathsAnswer> shortest_walks(const SearchProblem& problem, const PathsQuestion& question,
                                          std::uint64_t most_states, Budget& budget);

}  // namespace jugada::frog
