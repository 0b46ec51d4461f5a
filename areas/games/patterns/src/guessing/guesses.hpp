#pragma once

#include <optional>
#include <vector>

#include "guessing/table.hpp"

namespace jugada::patterns {

/// Returns tests that fit the table, the shortest first. `constants` are numbers of the rule at which things may
/// change.
std::vector<Guess> guesses_for(const Heaps& heaps, const Table& table, const std::vector<FastInt>& constants,
                               Budget& budget);

/// Guesses that the losing heaps of one variable are points or runs that end at a * b^k + c.
std::optional<Guess> geometric_guess(const Term& heap, const Table& table);

/// Returns an `or` of `and`s of bounds and remainders, or its negation, for each way that finds one.
std::vector<Guess> learned_guesses(const Heaps& heaps, const Table& table, const std::vector<FastInt>& constants,
                                   Budget& budget);

}  // namespace jugada::patterns
