#pragma once

/// Describes the targets of a walk by linear equations and congruences.

#include <optional>
#include <vector>

#include "walk_proofs/explorer.hpp"

namespace jugada::frog::walk_proof {

/// Describes some targets, on each of which every form has its value, up to its modulus. The modulus 0 means equality.
struct Case {
  std::vector<Vector> forms;
  Vector values;
  Vector moduli;
  std::optional<Value> position;
};
/// They are few, and cover every target.
using Cases = std::optional<std::vector<Case>>;

/// Returns what the forms are in: the coordinates of a point, or the sum and the size of a bag of integers.
std::optional<Vector> features_of(const Value& position);

// These require one start, which has features.

/// Leaves out whatever in the targets' test is not linear.
Cases target_cases(const Explorer& explorer);
/// Lists the targets that have the start's sum and no negative coordinate, if no allowed move makes one negative.
/// Requires that the moves keep the sum.
Cases cases_with_the_sum(Explorer& explorer);

}  // namespace jugada::frog::walk_proof
