#pragma once

/// On finitely many positions, one more jump multiplies a vector by a fixed matrix. By the theorem of Cayley and
/// Hamilton, the answers for evenly spaced numbers of jumps then obey a linear recurrence whose order is the matrix's
/// size. The set of the positions reached has to repeat, which is a recurrence too.

#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>

#include "jugada/frog/rule_walk.hpp"

namespace jugada::frog {

struct SequenceQuestion {
  enum class Quantity : std::uint8_t { walks, probability, mean, positions, reaches };

  Quantity quantity = Quantity::walks;
  bool stops_at_first = false;               // It goes with walks and probabilities, as in `count_rule_walks`.
  const rules::Expression* value = nullptr;  // These two go with a mean, as in `expectation`.
  bool is_of_cost = false;
  std::size_t first_jumps = 0;
  std::size_t stride = 1;
  std::size_t (*count_for)(std::size_t order) = nullptr;  // It says how many answers are wanted.
};

struct WalkSequence {
  std::size_t positions = 0;  // So many can matter. Each start of a closed walk counts its own.
  /// It is lower if some positions behave alike. For `positions` and `reaches` it is the jumps until a set repeats.
  std::size_t order = 0;
  std::vector<Rational> values;  // For `reaches`, 1 is yes and 0 is no.
};

/// Requires a walk with a limit, whose number of jumps it ignores, and a rule that allows repeats. Returns nothing if
/// the positions are too many, perhaps infinitely many, or if the answers would take more than a moment.
std::optional<WalkSequence> walk_sequence(const RuleWalk& walk, const SequenceQuestion& question, Budget& budget);

}  // namespace jugada::frog
