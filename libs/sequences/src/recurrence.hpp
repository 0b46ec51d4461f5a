#pragma once

/// Linear recurrences with constant coefficients, which go as in `Recurrence`.

#include <cstddef>
#include <optional>
#include <vector>

#include "jugada/sequences/formula.hpp"

namespace jugada::sequences {

using Coefficients = std::vector<Rational>;

/// Proposes the shortest recurrence of the values, if it has at most `most` coefficients of up to 75 digits. The last
/// ones are zero if the first values are irregular. It works modulo a prime, so the caller has to check the result.
std::optional<Coefficients> propose_recurrence(Values values, std::size_t most, Budget& budget);

/// Returns the least index such that the recurrence, started there, gives all later values.
std::size_t start_of(const Coefficients& coefficients, Values values, Budget& budget);

/// Returns the first `count` values.
std::vector<Rational> unrolled(const Recurrence& recurrence, std::size_t count, Budget& budget);

/// Requires 2·order values of a sequence that obeys a recurrence of that order whose last coefficient is not zero.
/// Returns its shortest recurrence, checked exactly, unless the coefficients are too long.
std::optional<Recurrence> shortest_recurrence(Values values, std::size_t order, Budget& budget);

/// Holds a guess, and how many numbers went into it: first values, and coefficients that the values chose.
struct RecurrenceGuess {
  Recurrence recurrence;
  std::size_t start = 0;
  std::size_t parameters = 0;
};

/// Returns the recurrence that leaves most values to spare.
std::optional<RecurrenceGuess> guess_recurrence(Values values, Budget& budget);

}  // namespace jugada::sequences
